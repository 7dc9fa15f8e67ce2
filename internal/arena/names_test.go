package arena

import (
	"strings"
	"testing"
)

func TestBotsAreToldApartByWhatDiffers(t *testing.T) {
	for commands, want := range map[string]string{
		"go run ada/bot.go|go run bob/bot.go":                     "ada bot.go|bob bot.go",
		"go run bot.go --depth 2|go run bot.go --depth 3":         "bot.go --depth 2|bot.go --depth 3",
		"go run bot.go|go run bot.go fast|go run other.go":        "bot.go|bot.go fast|other.go",
		"go run ./bot.go|go run old/bot.go":                       "bot.go|old bot.go",
		"go run a/bartholomew/bot.go|go run a/bob/bot.go":         "bartholomew|bob bot.go",
		"go run student-of-2026-al/b|go run student-of-2026-jo/b": "udent-of-2026-al|udent-of-2026-jo",
		"go run bot.go|go run bot.go":                             "bot.go|bot.go 2",
	} {
		var players []Player
		for command := range strings.SplitSeq(commands, "|") {
			players = append(players, Player{Command: command})
		}
		named, err := Named(players...)
		var names []string
		for _, player := range named {
			names = append(names, player.Name)
		}
		if got := strings.Join(names, "|"); got != want {
			t.Errorf("%s: got %s, %v", commands, got, err)
		}
	}
}

func TestOnlyABotWithNoNameIsNamedByItsCommand(t *testing.T) {
	named, err := Named(
		Player{Level: "hard"}, Player{Name: "ada", Command: "go run old/bot.go"},
		Player{Command: "go run new/bot.go"}, Player{Name: "bob", Command: "./gone", Dir: "bob"},
	)
	var names []string
	for _, player := range named {
		names = append(names, player.Name)
	}
	if got := strings.Join(names, "|"); got != "hard|ada|bot.go|bob" {
		t.Errorf("got %s, %v", got, err)
	}
	if _, err := Named(Player{Command: "./gone"}); err == nil {
		t.Error("a command that cannot start was given a name")
	}
}
