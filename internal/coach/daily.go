package daily

import (
	"fmt"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/player"
	"example.com/warroom/internal/pool"
	"example.com/warroom/internal/review"
)

// Aim returns the player's aim in a finished game, from 0 to 1. It may take a second.
func Aim(game battleship.Public) float64 {
	return review.Of(game, [2]record.Player{engine.Two: {Kind: record.Nobody}}).Verdicts[engine.One].Aim
}

// HardShots returns how many shots the level hard needs to sink a classic
// fleet. Its seed is fixed, and it sees only what the player saw.
func HardShots(fleet battleship.Fleet) (shots int, err error) {
	hard := player.Side{Player: player.NewLevel(ai.Hard), Rand: engine.Seed(0).Rand()}
	pool.Do(func() { shots, err = player.SinkAlone(battleship.Classic(), fleet, hard) })
	return shots, err
}

// Strip returns a character for each shot, in order. It gives away no square.
func Strip(game battleship.Public) string {
	marks := map[battleship.Mark]rune{battleship.Miss: '·', battleship.Hit: '✕', battleship.Sunk: '▓'}
	var strip strings.Builder
	for _, volley := range game.Volleys {
		for _, shot := range volley.Shots {
			strip.WriteRune(marks[shot.Result])
		}
	}
	return strip.String()
}

// ShareText returns the two lines that tell of a finished game, with no final newline.
func ShareText(date Date, game battleship.Public, aim float64) string {
	shots, _ := game.Tally(engine.One)
	return fmt.Sprintf("warroom daily %s: %d shots, aim %.0f%%\n%s", date, shots, 100*aim, Strip(game))
}
