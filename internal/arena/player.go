package arena

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/arena/bot"
	"example.com/warroom/internal/jsonfile"
)

// Player is a level or a baseline, or else a bot.
type Player struct {
	Name    string
	Level   ai.Level
	Command string // of a bot
	Dir     string // the bot's own folder, if it was found in one
}

func (p Player) isBot() bool { return p.Level == "" }

func (p Player) inRecord() record.Player {
	if p.isBot() {
		return record.Player{Name: p.Name, Kind: record.Bot}
	}
	return record.Player{Name: p.Name, Kind: record.Kind(p.Level)}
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
		if player := OfFolder(own); player.Command != "" {
			players = append(players, player)
		} else {
			empty = append(empty, entry.Name())
		}
	}
	return players, empty, err
}

// OfFolder returns the bot in dir, named after it. It has no command if there is none.
func OfFolder(dir string) Player {
	whole, _ := filepath.Abs(dir) // so that "." has a name
	return Player{Name: filepath.Base(whole), Command: commandIn(dir), Dir: dir}
}

// commandIn returns the command of the bot in a folder, or "" if there is none.
func commandIn(dir string) string {
	var written, usual string
	entries, _ := os.ReadDir(dir) // one that cannot be read is named as having no bot
	for _, entry := range entries {
		switch strings.ToLower(entry.Name()) {
		case "run.txt":
			written = firstLine(filepath.Join(dir, entry.Name()))
		case "bot.py":
			usual = "python3 " + entry.Name()
			if runtime.GOOS == "windows" {
				usual = "py " + entry.Name()
			}
		}
	}
	return cmp.Or(written, usual)
}

// firstLine returns the first line of a text file that is not blank or a # comment.
func firstLine(path string) string {
	const mostBytes = 8 << 10
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // opening a pipe would wait
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	data, _ := io.ReadAll(io.LimitReader(file, mostBytes))
	text, _ := jsonfile.Text(data)
	for line := range strings.Lines(strings.ReplaceAll(string(text), "\r", "\n")) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			return line
		}
	}
	return ""
}
