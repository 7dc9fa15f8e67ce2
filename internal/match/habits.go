package match

import (
	"slices"

	"example.com/warroom/engine/ai"
	"example.com/warroom/internal/library"
)

// habitsOf is what a level learns from the named person's finished games: where
// they hid and, for master, where they shot.
func habitsOf(name string, games library.Library, level ai.Level) ai.Habits {
	var habits ai.Habits
	for _, lesson := range slices.Backward(library.Lessons(games, name)) {
		if level == ai.Master {
			saved, _ := games.Read(lesson.ID) // one that has just been deleted has no moves to replay
			if played, err := saved.Battleship.Replay(); err == nil {
				habits = habits.LearnSearch(played.Public(), lesson.Seat)
			}
		}
		habits = habits.Learn(lesson.Rules, lesson.Fleets[lesson.Seat])
	}
	return habits
}
