package match

import (
	"errors"
	"slices"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/table"
)

func placing(seat engine.Seat, fleet battleship.Fleet) (seen table.State) {
	seen.Rules, seen.Seat, seen.Fleet = battleship.Classic(), seat, fleet
	return seen
}

func undone(t *testing.T, d Draft, seen table.State, want battleship.Fleet) Draft {
	t.Helper()
	d, err := d.Undo(seen)
	if err != nil || !slices.Equal(d.Fleet, want) {
		t.Fatalf("undo gave %v and %v, want %v", d.Fleet, err, want)
	}
	return d
}

func TestARefusedChangeLeavesADraftAsItWas(t *testing.T) {
	first := Draft{}.Scatter(placing(engine.One, nil), 1)
	second := first.Scatter(placing(engine.One, first.Fleet), 1)
	if slices.Equal(first.Fleet, second.Fleet) {
		t.Fatal("a whole fleet was not scattered again")
	}
	refused := undone(t, second, placing(engine.One, second.Fleet), first.Fleet)
	refused.Replace(placing(engine.One, first.Fleet[:1]), nil)
	back := undone(t, second, placing(engine.One, second.Fleet), first.Fleet)
	undone(t, back, placing(engine.One, first.Fleet), nil)
}

func TestTwoAtAKeyboardNeverGetEachOthersFleet(t *testing.T) {
	first := Draft{}.Scatter(placing(engine.One, nil), 1)
	d := first.Scatter(placing(engine.One, first.Fleet), 1)
	if _, err := d.Undo(placing(engine.Two, nil)); err == nil {
		t.Error("the second player undid a change of the first")
	}
	if other := d.Scatter(placing(engine.Two, nil), 1).Fleet; slices.Equal(other, first.Fleet) || slices.Equal(other, d.Fleet) {
		t.Error("both players got the same scatter")
	}
}

func TestADraftBuildsOnTheFleetOfAContinuedGame(t *testing.T) {
	fleet := battleship.Classic().Scatter(engine.Seed(2).Rand(), nil)
	seen := placing(engine.One, fleet[:2])
	undone(t, Draft{}, seen, fleet[:1])
	if scattered := (Draft{}).Scatter(seen, 1).Fleet; len(scattered) != len(fleet) || !slices.Equal(scattered[:2], fleet[:2]) {
		t.Errorf("scattered %v", scattered)
	}
	if _, err := (Draft{}).Previous(seen, library.None); !errors.Is(err, history.ErrNoPreviousFleet) {
		t.Error(err)
	}
	seen.Previous = fleet
	if d, err := (Draft{}).Previous(seen, library.None); err != nil || !slices.Equal(d.Fleet, fleet) {
		t.Error(d.Fleet, err)
	}
}
