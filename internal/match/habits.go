package match

import (
	"iter"
	"slices"
	"strings"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
)

// habitsOf learns from the fleets that the named person used in finished games.
func habitsOf(name string, newestFirst iter.Seq[library.SavedGame]) ai.Habits {
	const memory = 100 // games; habits fade long before that
	type lesson struct {
		rules battleship.Rules
		fleet battleship.Fleet
	}
	var lessons []lesson
	for game := range newestFirst {
		for seat, player := range game.Players {
			if fleet := game.Fleets[seat]; fleet != nil && len(lessons) < memory && !player.Kind.Program() && strings.EqualFold(player.Name, name) {
				lessons = append(lessons, lesson{game.Rules, fleet})
			}
		}
		if len(lessons) == memory {
			break
		}
	}
	var habits ai.Habits
	for _, l := range slices.Backward(lessons) {
		habits = habits.Learn(l.rules, l.fleet)
	}
	return habits
}
