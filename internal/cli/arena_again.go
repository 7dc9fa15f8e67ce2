package cli

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/warroom/engine"
)

// lostGames gives each bot a command that plays its first lost game again. The
// arguments are those of the run. A command is never folded, so that it can be pasted.
func (r arenaReport) lostGames(args []string) (text string) {
	for _, p := range r.ranked() {
		if p.Command != "" && p.firstLoss > 0 && r.Only == 0 {
			flags := fmt.Sprintf("--seed %d --only %d --log logs --save games", r.Seed, p.firstLoss)
			text = cmp.Or(text, "\nTo play a lost game again:\n")
			text += fmt.Sprintf("  %s\n    %s\n", p.Name, engine.PlainText(commandWith(args, flags)))
		}
	}
	return text
}

// commandWith returns the command of a run, with flags in place of its seed and its output.
func commandWith(args []string, flags string) string {
	words := []string{shellWord(os.Args[0])}
	for i := 0; i < len(args); i++ {
		switch flag, _, joined := strings.Cut(args[i], "="); flag {
		case "--seed", "--csv", "--log", "--save":
			if !joined {
				i++
			}
		case "--watch":
		default:
			words = append(words, shellWord(args[i]))
		}
	}
	end := slices.Index(append(words, "--"), "--")
	return strings.Join(slices.Insert(words, end, flags), " ")
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./-][\pL\pN_./:=-]*$`)

// shellWord quotes a word for this system's shell, if it needs that.
func shellWord(word string) string {
	switch {
	case plainWord.MatchString(strings.ReplaceAll(word, string(os.PathSeparator), "/")):
		return word
	case runtime.GOOS == "windows":
		return `"` + strings.ReplaceAll(strings.TrimSuffix(word, `\`), `"`, `""`) + `"`
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
