package cli

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"example.com/warroom/engine/ai"
	"example.com/warroom/internal/arena"
	"example.com/warroom/internal/arena/bot"
)

const allowedPlayers = "random|density|easy|normal|hard|master|bot:COMMAND|FOLDER"

const noBot = "no bot.py and no command in a run.txt"

// playerFlag is a level, a baseline, bot:COMMAND or a bot's folder, perhaps after NAME=.
type playerFlag arena.Player

func (f *playerFlag) Decode(ctx *kong.DecodeContext) error {
	value, err := popValue(ctx, allowedPlayers)
	if err != nil {
		return err
	}
	name, rest, named := strings.Cut(value, "=")
	if _, isBot := botCommand(value); isBot || !named || isFolder(value) {
		name, rest = "", value
	}
	if name, err = checkName(name); err != nil {
		return err
	}
	rest = strings.TrimSpace(rest)
	command, isBot := botCommand(rest)
	switch level := ai.Level(strings.ToLower(rest)); {
	case slices.Contains([]ai.Level{ai.Random, ai.Density, ai.Easy, ai.Normal, ai.Hard, ai.Master}, level):
		*f = playerFlag{Name: name, Level: level}
	case isBot && strings.TrimSpace(command) != "":
		*f = playerFlag{Name: name, Command: command}
	case isFolder(rest):
		*f = playerFlag(arena.OfFolder(rest))
		if f.Name = cmp.Or(name, f.Name); f.Command == "" {
			return fmt.Errorf("the folder %s has %s; for a folder of bots' folders, use --folder", rest, noBot)
		}
	default:
		return invalidValue(value, allowedPlayers+`, with quotes around a command of several words: "bot:python3 bot.py"`)
	}
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

type moveTimeFlag time.Duration

func (f *moveTimeFlag) Decode(ctx *kong.DecodeContext) error {
	const allowed = "a time from 1ms to 1h, like 500ms or 2s"
	value, err := popValue(ctx, allowed)
	if err != nil {
		return err
	}
	limit, err := time.ParseDuration(strings.ToLower(value))
	if err != nil || limit < time.Millisecond || limit > time.Hour {
		return invalidValue(value, allowed)
	}
	*f = moveTimeFlag(limit)
	return nil
}

func (f *moveTimeFlag) orDefault() time.Duration {
	return cmp.Or(time.Duration(*f), bot.DefaultMoveTime)
}
