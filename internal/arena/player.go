package arena

import (
	"fmt"
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/bot"
)

// Player is a level or a baseline, or else a bot.
type Player struct {
	Name    string
	Level   ai.Level
	Command string // of a bot
}

// Named returns the players with names that can be told apart, or says which
// command cannot start.
func Named(players ...Player) ([]Player, error) {
	named := make([]Player, 0, len(players))
	for _, player := range players {
		name := string(player.Level)
		if player.Command != "" {
			program, err := bot.New(player.Command, bot.DefaultMoveTime)
			if err != nil {
				return nil, err
			}
			name = program.Name()
		}
		player.Name = freeName(engine.CleanName(name), named)
		named = append(named, player)
	}
	return named, nil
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

func (p Player) inRecord() record.Player {
	if p.Command != "" {
		return record.Player{Name: p.Name, Kind: record.Bot}
	}
	return record.Player{Name: p.Name, Kind: record.Kind(p.Level)}
}
