package arena_test

import (
	"slices"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/arena"
	"example.com/warroom/internal/arena/sim"
)

// series returns the five games of a series between two levels.
func series(t *testing.T, one, two ai.Level) []record.Record {
	t.Helper()
	const games = 5
	players := []arena.Player{{Name: "one", Level: one}, {Name: "two", Level: two}}
	s := arena.Arena{Players: players, Rules: battleship.Classic()}.Series(sim.Run{Games: games, Seed: 1})
	var played []record.Record
	for game, ok := s.Next(); ok; game, ok = s.Next() {
		played = append(played, game)
	}
	if _, err := s.Close(); err != nil || len(played) != games {
		t.Fatalf("%d games, %v", len(played), err)
	}
	return played
}

func TestEachSeatHasItsOwnLuck(t *testing.T) {
	for i, game := range series(t, ai.Easy, ai.Easy) {
		if fleets := game.Battleship.Fleets; slices.Equal(fleets[engine.One], fleets[engine.Two]) {
			t.Errorf("game %d: both seats placed %v", i+1, fleets[engine.One])
		}
	}
}

func TestAGameOfASeriesCarriesTheScoreBeforeIt(t *testing.T) {
	var want engine.Score
	for i, game := range series(t, ai.Normal, ai.Easy) {
		summary, err := game.Summary()
		if err != nil || game.Score != want {
			t.Fatalf("game %d: score %v, want %v; %v", i+1, game.Score, want, err)
		}
		winner, _ := summary.Outcome.Winner()
		want[winner]++
	}
}
