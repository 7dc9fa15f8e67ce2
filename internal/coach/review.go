// Package review judges the shots of a finished game of Battleship.
package review

import (
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/pool"
)

// Of reviews a game by what is known of how its players hide their fleets. It
// takes a moment, so a screen calls it only in a command.
func Of(game battleship.Public, players [2]record.Player) ai.Analysis {
	return pool.Get(func() ai.Analysis {
		return ai.Analyse(game, [2]ai.Hiding{ai.HidingOf(string(players[0].Kind)), ai.HidingOf(string(players[1].Kind))})
	})
}
