package coach

import (
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/table"
)

func TestOnlyAnUnaidedClassicWinIsComparedWithPeoplesGames(t *testing.T) {
	for what, c := range map[string]struct {
		change  func(*table.State)
		remarks int
	}{
		"a classic win": {func(*table.State) {}, 1},
		"other rules":   {func(s *table.State) { s.Rules.Salvo = true }, 0},
		"a resignation": {func(s *table.State) { s.Resigned = true }, 0},
		"a tip":         {func(s *table.State) { s.Tips[engine.One] = 1 }, 0},
		"a loss":        {func(s *table.State) { s.Outcome = engine.WinFor(engine.Two) }, 0},
	} {
		var seen table.State
		seen.Rules, seen.Outcome = battleship.Classic(), engine.WinFor(engine.One)
		c.change(&seen)
		if got := (Report{seen: seen}).Remarks(); len(got) != c.remarks {
			t.Errorf("%s: %q", what, got)
		}
	}
}

func TestAHeadlineSaysToImproveOnlyWithAStep(t *testing.T) {
	praise, lesson := Advice{Line: "Well played."}, Advice{Step: "finish", Line: "sink it."}
	for _, c := range [][2]string{
		{praise.Headline(""), "Well played."},
		{praise.Headline("Ann"), "Ann: Well played."},
		{lesson.Headline(""), "To improve: sink it."},
		{lesson.Headline("Ann"), "To improve, Ann: sink it."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
