package match

import (
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/internal/library"
)

// habitsOf is what a level learns from the named person's finished games: where
// they hid and, for master, where they shot.
func habitsOf(name string, games library.Library, level ai.Level) ai.Habits {
	const memory = 100 // games; habits fade long before that
	type lesson struct {
		game library.SavedGame
		seat engine.Seat
	}
	var lessons []lesson
	for game := range library.Finished(games) {
		for seat, player := range game.Players {
			if game.Fleets[seat] != nil && len(lessons) < memory && !player.Kind.Program() && strings.EqualFold(player.Name, name) && game.Daily == "" {
				lessons = append(lessons, lesson{game, engine.Seat(seat)})
			}
		}
		if len(lessons) == memory {
			break
		}
	}
	var habits ai.Habits
	for _, l := range slices.Backward(lessons) {
		habits = habits.Learn(l.game.Rules, l.game.Fleets[l.seat])
		if level != ai.Master {
			continue
		}
		saved, _ := games.Read(l.game.ID) // one that has just been deleted has no moves to replay
		if played, err := saved.Battleship.Replay(); err == nil {
			habits = habits.LearnSearch(played.Public(), l.seat)
		}
	}
	return habits
}
