package player

import (
	"errors"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/table"
)

// finishedGame returns the second seat's view of a game between two sweepers.
func finishedGame(t *testing.T) battleship.View {
	t.Helper()
	game := battleship.New(battleship.Classic(), engine.One)
	if _, err := PlayOut(game, [2]Side{{Player: OfBot(new(sweeper))}, {Player: OfBot(new(sweeper))}}); err != nil {
		t.Fatal(err)
	}
	return game.View(engine.Two)
}

func TestOnlyHardAndMasterLearnAndOnlyIfAllowed(t *testing.T) {
	view := finishedGame(t)
	for _, c := range []struct {
		level                  ai.Level
		learns, hiding, search bool
	}{
		{ai.Normal, true, false, false},
		{ai.Master, false, false, false},
		{ai.Hard, true, true, false},
		{ai.Master, true, true, true},
	} {
		level := &Level{Player: ai.Player{Level: c.level}}
		level.Learns = c.learns
		var last table.Habits
		for game := range 12 {
			noticed := level.GameOver(view)
			// Master learns during a game, and hard only after it.
			wantUsed := last.Hiding != ""
			if c.level == ai.Master {
				wantUsed = noticed.Hiding != ""
			}
			if noticed.Used != wantUsed || level.UsedHabits != wantUsed {
				t.Errorf("%+v, game %d: %+v after %+v", c, game, noticed, last)
			}
			last = noticed
		}
		if (last.Hiding != "") != c.hiding || (last.Search != "") != c.search {
			t.Errorf("%+v noticed %+v", c, last)
		}
	}
}

func TestEarlierGamesAreRecalledOnceAndOnlyWhole(t *testing.T) {
	view, rng := finishedGame(t), engine.Seed(1).Rand()
	var habits ai.Habits
	for range 12 {
		habits = habits.Learn(view.Rules, inTopRows(view.Rules))
	}
	recalls, failure := 0, errBroken
	level := &Level{Player: ai.Player{Level: ai.Hard}}
	level.Recall = func() (ai.Habits, error) {
		recalls++
		return habits, failure
	}
	if _, err := level.Fleet(view.Rules, rng); err != nil || recalls > 0 {
		t.Fatalf("a level that does not learn recalled %d times: %v", recalls, err)
	}
	level.Learns = true
	if _, err := level.Fleet(view.Rules, rng); !errors.Is(err, errBroken) || level.GameOver(view) != (table.Habits{}) {
		t.Fatalf("it went on after a failed recall: %v", err)
	}
	recalls, failure = 0, nil
	if _, err := level.Fleet(view.Rules, rng); err != nil || !level.GameOver(view).Used || recalls != 1 {
		t.Errorf("%d recalls, %v", recalls, err)
	}
}

func TestALevelThinksOnlyWhenItIsScheduled(t *testing.T) {
	rules, level, turns := battleship.Classic(), &Level{Player: ai.Player{Level: ai.Easy}}, 3
	level.Schedule = func(think func()) error {
		if turns--; turns < 0 {
			return errBroken
		}
		think()
		return nil
	}
	shots, err := SinkAlone(rules, inTopRows(rules), Side{level, engine.Seed(1).Rand()})
	if shots != 3 || !errors.Is(err, errBroken) {
		t.Errorf("%d shots, %v", shots, err)
	}
}
