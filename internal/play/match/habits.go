package match

import (
	"context"
	"slices"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/pool"
)

// habitsOf is what a level learns from the named person's finished games: where
// they hid and, for master, where they shot.
func habitsOf(ctx context.Context, name string, games library.Library, level ai.Level) (ai.Habits, error) {
	var habits ai.Habits
	for _, part := range slices.Backward(history.GamesToLearnFrom(games, name)) {
		var saved record.Record
		if level == ai.Master {
			saved, _ = games.Read(part.ID) // one that has just been deleted has no moves to replay
		}
		err := pool.Move(ctx, func() { // the level cannot move until it has recalled them all
			if played, err := saved.Battleship.Replay(); err == nil {
				habits = habits.LearnSearch(played.Public(), part.Seat)
			}
			habits = habits.Learn(part.Rules, part.Fleets[part.Seat])
		})
		if err != nil {
			return ai.Habits{}, err
		}
	}
	return habits, nil
}
