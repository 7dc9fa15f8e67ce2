package arena

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/warroom/internal/jsonfile"
)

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
	for line := range strings.Lines(strings.ReplaceAll(string(jsonfile.Text(data)), "\r", "\n")) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			return line
		}
	}
	return ""
}
