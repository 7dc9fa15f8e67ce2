// Package coach judges finished games of Battleship, and finds what their
// players could do better. All of it takes a moment, so a screen calls it only
// in a command.
package coach

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/player"
	"example.com/warroom/internal/play/pool"
)

// Review judges a game's shots by what is known of how its players hide their fleets.
func Review(game battleship.Public, players [2]record.Player) ai.Analysis {
	return pool.Get(func() ai.Analysis {
		return ai.Analyse(game, [2]ai.Hiding{ai.HidingOf(string(players[0].Kind)), ai.HidingOf(string(players[1].Kind))})
	})
}

// Study is the part of a Review that is about one of an owner's seas.
func Study(rules battleship.Rules, sea battleship.Sea, owner record.Player) *ai.Position {
	return pool.Get(func() *ai.Position { return ai.Study(rules, sea, ai.HidingOf(string(owner.Kind))) })
}

// Squares returns where a volley was fired.
func Squares(volley battleship.Volley) []battleship.Square {
	squares := make([]battleship.Square, len(volley.Shots))
	for i, shot := range volley.Shots {
		squares[i] = shot.Square
	}
	return squares
}

// sink returns the shots that a level needs to sink a legal fleet.
func sink(level ai.Level, rules battleship.Rules, fleet battleship.Fleet, rng *rand.Rand) float64 {
	return pool.Get(func() float64 {
		shots, _ := player.SinkAlone(rules, fleet, player.Side{Player: player.NewLevel(level), Rand: rng})
		return float64(shots)
	})
}

// cached returns the figure that was kept under a key, or works it out and keeps it.
func cached(cache library.Cache, key string, workOut func() float64) float64 {
	key = fmt.Sprint(notesVersion, " ", key)
	figure, err := strconv.ParseFloat(string(cache.Cached(key)), 64)
	if err != nil {
		figure = workOut()
		cache.KeepCached(key, fmt.Append(nil, figure))
	}
	return figure
}
