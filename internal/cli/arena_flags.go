package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/warroom/engine/ai"
	"example.com/warroom/internal/arena"
)

const allowedPlayers = "random|density|easy|normal|hard|master|bot:COMMAND|FOLDER"

const noBot = "no bot.py and no command in a run.txt"

// parsePlayer reads a level, a baseline, bot:COMMAND or a bot's folder, perhaps after NAME=.
func parsePlayer(value string) (player arena.Player, err error) {
	name, rest, named := strings.Cut(value, "=")
	if _, isBot := botCommand(value); isBot || !named || isFolder(value) {
		name, rest = "", value
	}
	if name, err = checkName(name); err != nil {
		return player, err
	}
	rest = strings.TrimSpace(rest)
	command, isBot := botCommand(rest)
	switch level := ai.Level(strings.ToLower(rest)); {
	case slices.Contains([]ai.Level{ai.Random, ai.Density, ai.Easy, ai.Normal, ai.Hard, ai.Master}, level):
		player.Level = level
	case isBot && strings.TrimSpace(command) != "":
		player.Command = command
	case isFolder(rest):
		if player = arena.OfFolder(rest); player.Command == "" {
			err = fmt.Errorf("the folder %s has %s; for a folder of bots' folders, use --folder", rest, noBot)
		}
	default:
		err = invalidValue(value, allowedPlayers+`, with quotes around a command of several words: "bot:python3 bot.py"`)
	}
	player.Name = cmp.Or(name, player.Name)
	return player, err
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
