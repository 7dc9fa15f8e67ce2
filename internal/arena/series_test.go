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
		game.Seen()
		played = append(played, game.Record)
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

func TestOnlyGamesSeenToTheirEndCount(t *testing.T) {
	players := []arena.Player{{Name: "one", Level: ai.Easy}, {Name: "two", Level: ai.Easy}}
	s := arena.Arena{Players: players, Rules: battleship.Classic()}.Series(sim.Run{Games: 3, Seed: 1})
	first, _ := s.Next()
	first.Seen()
	first.Seen()
	s.Next()
	if results, err := s.Close(); err != nil || results.Games() != 1 || first.Of != 3 {
		t.Errorf("%d games of %d, %v; want 1 of 3", results.Games(), first.Of, err)
	}
}

func TestForfeitsInPlacingAreShownAndThreeInARowEndASeries(t *testing.T) {
	players := []arena.Player{{Name: "one", Level: ai.Easy}, {Name: "two", Dir: t.TempDir(), Command: "./missing"}}
	s := arena.Arena{Players: players, Rules: battleship.Classic()}.Series(sim.Run{Games: 5, Seed: 1})
	for game, ok := s.Next(); ok; game, ok = s.Next() {
		if game.Seen(); game.Loser != engine.Two || game.Forfeit == "" {
			t.Errorf("seat %v lost, for the reason %q", game.Loser, game.Forfeit)
		}
	}
	if results, err := s.Close(); err != nil || results.Games() != 3 {
		t.Errorf("%d games, %v; want 3", results.Games(), err)
	}
}
