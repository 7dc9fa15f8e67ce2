package bot

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/anmitsu/go-shlex"

	"example.com/warroom/engine"
)

const onWindows = runtime.GOOS == "windows"

// parseCommand returns the words of a command whose program can be run in dir.
func parseCommand(dir, command string) ([]string, error) {
	words, err := split(command, onWindows)
	switch {
	case err != nil:
		err = errors.New("it has an unclosed quote or ends in a backslash")
	case len(words) == 0:
		return nil, errors.New(`a bot needs a command, like "python3 bot.py"`)
	default:
		err = checkProgram(dir, words[0])
	}
	if err != nil {
		return nil, fmt.Errorf(`cannot start the bot "%s": %w`, excerpt(command, 80), err)
	}
	return words, nil
}

// split divides command at spaces outside quotes. On Windows a backslash is
// part of a path, and so is an apostrophe unless one begins a word or a value.
func split(command string, windows bool) ([]string, error) {
	lexer := shlex.NewLexerString(command, true, true)
	if windows {
		lexer.SetTokenizer(&windowsTokenizer{singleQuotes: openingQuote.MatchString(command)})
	}
	return lexer.Split()
}

var openingQuote = regexp.MustCompile(`(^|[\s=])'`)

type windowsTokenizer struct {
	shlex.DefaultTokenizer
	singleQuotes bool
}

func (t *windowsTokenizer) IsQuote(r rune) bool { return r == '"' || r == '\'' && t.singleQuotes }

func (*windowsTokenizer) IsEscape(rune) bool { return false }

// checkProgram says why program cannot be run, or returns nil.
func checkProgram(dir, program string) error {
	shown, file := excerpt(program, 80), program
	if !filepath.IsAbs(program) {
		file = cmp.Or(dir, ".") + "/" + program
	}
	if filepath.Base(program) != program {
		program = file // it is not looked for on the PATH
	}
	found, err := exec.LookPath(program)
	if err == nil {
		return checkScript(found)
	}
	info, err := os.Stat(file)
	switch {
	case err != nil:
		return fmt.Errorf("the program %s was not found%s", shown, pythonHint(program))
	case info.IsDir():
		return fmt.Errorf("%s is a folder, not a program", shown)
	}
	_, err = exec.LookPath(file)
	if err == nil {
		return fmt.Errorf("write ./%s for a program in this folder", shown)
	}
	return fmt.Errorf("%s is not executable; %s", shown, interpreterAdvice)
}

// pythonHint says what to do if a missing program is Python, which has a different name on each system.
func pythonHint(program string) string {
	names := []string{"python3", "py", "python"}
	if !slices.Contains(names, strings.TrimSuffix(strings.ToLower(program), ".exe")) {
		return ""
	}
	for _, name := range names {
		if _, err := exec.LookPath(name); err == nil {
			return "; on this machine, write " + name
		}
	}
	return "; install Python 3"
}

const interpreterAdvice = `put what runs it first, like "python3 bot.py"`

// checkScript finds the faults of a script's first line, which the system
// reports obscurely. A file that cannot be read may still run.
func checkScript(file string) error {
	opened, err := os.Open(file)
	if err != nil {
		return nil
	}
	defer func() { _ = opened.Close() }()
	head := make([]byte, 256)
	n, _ := opened.Read(head)
	if onWindows || bytes.IndexByte(head[:n], 0) >= 0 {
		return nil
	}
	line, _, _ := strings.Cut(string(head[:n]), "\n")
	line, isScript := strings.CutPrefix(line, "#!")
	words := strings.Fields(line)
	switch {
	case !isScript || len(words) == 0:
		return errors.New("the file has no #! line; " + interpreterAdvice)
	case strings.HasSuffix(line, "\r"):
		return errors.New("its #! line has a Windows line ending; " + interpreterAdvice)
	}
	_, err = os.Stat(words[0])
	if err != nil {
		return fmt.Errorf("its #! line names %s, which was not found", excerpt(words[0], 80))
	}
	return nil
}

// runner matches the programs, and their subcommands, that run a bot named
// later in the command.
var runner = regexp.MustCompile(`^(?i:(python|pypy|py|uv|go|java|node|deno|bun|ruby|perl|php|lua|julia|rscript|dotnet|cargo|sh|bash|env|nice|run)[0-9.]*(\.exe)?)$`)

// nameOf returns the base name of the script or program that words run.
func nameOf(words []string) string {
	base := func(word string) string { return engine.CleanName(path.Base(strings.ReplaceAll(word, `\`, "/"))) }
	for i, word := range words {
		name := base(word)
		isOption := strings.HasPrefix(word, "-") || strings.Contains(word, "=") ||
			i > 0 && slices.Contains([]string{"-cp", "-classpath", "-c", "-e"}, words[i-1])
		if !isOption && strings.Trim(name, "./") != "" && !runner.MatchString(name) {
			return name
		}
	}
	return cmp.Or(base(words[0]), "bot")
}
