package arena

import (
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/record"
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
