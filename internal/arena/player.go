package arena

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/arena/bot"
	"example.com/warroom/internal/jsonfile"
	"example.com/warroom/internal/words"
)

// Player is a level or a baseline, or else a bot.
type Player struct {
	Name     string
	Level    ai.Level
	Command  string // of a bot
	Dir      string // the bot's own folder, if it was found in one
	Problem  string // what looks wrong in that folder, to explain a forfeit
	Confined bool   // to that folder
}

func (p Player) isBot() bool { return p.Level == "" }

func (p Player) inRecord() record.Player {
	return record.Player{Name: p.Name, Kind: cmp.Or(record.Kind(p.Level), record.Bot)}
}

// Named returns the players with names that can be told apart. It says which
// command cannot start, unless that is a folder's.
func Named(players ...Player) ([]Player, error) {
	wanted, alike := make([]string, len(players)), map[string][]string{}
	for i, player := range players {
		wanted[i] = cmp.Or(player.Name, string(player.Level))
		if !player.isBot() || player.Dir != "" {
			continue
		}
		program, err := bot.New(player.Command, bot.DefaultMoveTime)
		if err != nil {
			return nil, err
		}
		if player.Name == "" {
			wanted[i] = program.Name()
			alike[wanted[i]] = append(alike[wanted[i]], player.Command)
		}
	}
	for i, player := range players {
		if player.isBot() && player.Name == "" {
			wanted[i] = distinguished(wanted[i], player.Command, alike[wanted[i]])
		}
	}
	named := slices.Clone(players)
	for i := range named {
		named[i].Name = freeName(shortened(wanted[i], wanted), named[:i])
	}
	return named, nil
}

// distinguished adds to a bot's name the folders and arguments in which its command
// differs from others of that name: "ada bot.py", or "bot.py --depth 2".
func distinguished(name, command string, alike []string) string {
	split := func(command string) []string {
		return strings.FieldsFunc(command, func(r rune) bool { return strings.ContainsRune(` /\'"`, r) })
	}
	words := split(command)
	differs := func(i int) bool {
		return i < len(words) && words[i] != "." && slices.ContainsFunc(alike, func(command string) bool {
			other := split(command)
			fromEnd := len(other) - len(words) + i
			return (i >= len(other) || other[i] != words[i]) && (fromEnd < 0 || other[fromEnd] != words[i])
		})
	}
	var own, withName []string
	for i, word := range words {
		if word != name && (differs(i) || strings.HasPrefix(word, "-") && differs(i+1)) {
			own, withName = append(own, word), append(withName, word)
		} else if word == name {
			withName = append(withName, word)
		}
	}
	if whole := strings.Join(withName, " "); len(own) > 0 && engine.CleanName(whole) == whole {
		return whole
	}
	return cmp.Or(strings.Join(own, " "), name)
}

// shortened cuts a long name at its end or, if another would then look the same, at its start.
func shortened(name string, all []string) string {
	short := engine.CleanName(name)
	if !slices.ContainsFunc(all, func(other string) bool { return other != name && engine.CleanName(other) == short }) {
		return cmp.Or(short, "bot")
	}
	end := []rune(engine.PlainText(name))
	for engine.CleanName(string(end)) != string(end) {
		end = end[1:]
	}
	return cmp.Or(string(end), short, "bot")
}

// freeName returns name, with a number after it if one of the others has it.
func freeName(name string, others []Player) string {
	free := name
	taken := func(other Player) bool { return strings.EqualFold(other.Name, free) }
	for n := 2; slices.ContainsFunc(others, taken); n++ {
		for stem := []rune(name); ; stem = stem[:len(stem)-1] {
			free = fmt.Sprintf("%s %d", strings.TrimSpace(string(stem)), n)
			if engine.CleanName(free) == free || len(stem) == 0 {
				break
			}
		}
	}
	return free
}

// InFolder returns a player for each folder in dir that holds a bot, and the names
// of those that hold none. Hidden folders are in neither list.
func InFolder(dir string) (players []Player, empty []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		own := filepath.Join(dir, entry.Name())
		if info, err := os.Stat(own); err != nil || !info.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if player, ok := OfFolder(own); ok {
			players = append(players, player)
		} else {
			empty = append(empty, entry.Name())
		}
	}
	return players, empty, err
}

// misnamed matches what editors and downloads make of the names run.txt and bot.py.
var misnamed = regexp.MustCompile(`^(run(\.txt| ?\(\d+\))?(\.(te?xt|rtf|docx?))?|bot(\.py| ?\(\d+\))\.(py|txt))$`)

// OfFolder returns the bot in dir, named after it, and reports whether there is any sign of one.
// If it has no command, its Problem says why.
func OfFolder(dir string) (Player, bool) {
	whole, _ := filepath.Abs(dir) // so that "." has a name
	player := Player{Name: filepath.Base(whole), Dir: dir}
	var usual, nearMiss string
	entries, _ := os.ReadDir(dir) // one that cannot be read is named as having no bot
	for _, entry := range entries {
		switch name := strings.ToLower(entry.Name()); {
		case name == "run.txt" && entry.Type()&fs.ModeSymlink != 0:
			player.Problem = "run.txt is a link, and must be an ordinary file"
			return player, true
		case name == "run.txt" && entry.Type().IsRegular(): // opening a pipe would wait
			player.Command, player.Problem = readCommand(filepath.Join(dir, entry.Name()))
		case name == "bot.py" && runtime.GOOS == "windows":
			usual = "py " + entry.Name()
		case name == "bot.py":
			usual = "python3 " + entry.Name()
		case misnamed.MatchString(name) && !entry.IsDir():
			nearMiss = fmt.Sprintf("%s is not read: the name must be exactly run.txt or bot.py", entry.Name())
		}
	}
	if player.Command == "" && player.Problem == "" {
		player.Command, player.Problem = usual, nearMiss
	}
	return player, player.Command != "" || player.Problem != ""
}

var (
	quoted      = regexp.MustCompile(`"[^"]*"|'[^']*'`)
	shellSyntax = regexp.MustCompile("[&|;<>$*`]+|\\B~|^\\w+=|^(cd|source|export)\\b")
)

// readCommand returns the first line of a run.txt that is not blank or a # comment,
// and anything in the file that will not do what its author meant.
func readCommand(path string) (command, problem string) {
	file, openErr := os.Open(path)
	defer func() { _ = file.Close() }()
	data, readErr := io.ReadAll(io.LimitReader(file, 8<<10))
	text, err := jsonfile.Text(data)
	if err := cmp.Or(openErr, readErr, err); err != nil {
		return "", fmt.Sprint("run.txt cannot be read: ", words.WithoutPath(err))
	}
	for line := range strings.Lines(strings.ReplaceAll(string(text), "\r", "\n")) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if command != "" {
			return command, cmp.Or(problem, "run.txt has several lines, but only the first runs: build the bot beforehand")
		}
		command = line
		if syntax := shellSyntax.FindString(quoted.ReplaceAllString(line, "")); syntax != "" {
			problem = fmt.Sprintf("run.txt has %q, but there is no shell: name one program, built beforehand", syntax)
		}
	}
	return command, problem
}
