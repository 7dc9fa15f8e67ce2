package coach

import (
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
)

func TestPracticeDrawsOnDifferentGamesAndKinds(t *testing.T) {
	kept := emptyLibrary(t)
	for day := 1; day <= 7; day++ { // the board does not show that hard likes the rim
		saved := pupil{finishes: true}.play(t, battleship.Classic(), ai.Player{Level: ai.Hard}, nil, engine.Seed(day))
		saved.Played = march(day)
		kept.add(saved)
	}
	due, err := Practice{Library: kept, Name: "Ann", Today: "2026-04-01"}.Due(t.Context(), Exercises)
	games, kinds := map[library.GameID]bool{}, map[string]bool{}
	for _, e := range due {
		games[e.Game], kinds[e.kind] = true, true
		if played := e.Position.Assess(e.Record.Battleship.Volleys[e.Volley])[e.Shot]; played.Aim >= SolvedAim {
			t.Errorf("the board does not show what is wrong with %v", played.Square)
		}
	}
	if err != nil || len(games) != Exercises || len(kinds) < 3 || kinds[ai.OffRim] {
		t.Error(games, kinds, err)
	}
}
