package store

import (
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

func TestOnlyTheSameGameWithFurtherMovesContinuesAnother(t *testing.T) {
	type change = func(*record.Battleship)
	game := func(changes ...change) record.Record {
		moves := &record.Battleship{Rules: battleship.Classic(), Volleys: [][]battleship.Square{{1}}}
		for _, change := range changes {
			change(moves)
		}
		return record.Record{Battleship: moves}
	}
	fire := func(b *record.Battleship) { b.Volleys = append(b.Volleys, []battleship.Square{2}) }
	resign := func(b *record.Battleship) { b.Resigned = true }
	renamed, otherPickup := game(), warGame(1, 2)
	renamed.Players[0].Name, otherPickup.War.Pickups[0] = "Cy", nil
	for name, c := range map[string]struct {
		late, early record.Record
		want        bool
	}{
		"the same":           {game(), game(), true},
		"a further shot":     {game(fire), game(), true},
		"then resigned":      {game(fire, resign), game(), true},
		"both resigned":      {game(resign), game(resign), true},
		"a further round":    {warGame(1, 3), warGame(1, 2), true},
		"a shot fewer":       {game(), game(fire), false},
		"no longer resigned": {game(), game(resign), false},
		"resigned later":     {game(fire, resign), game(resign), false},
		"the other resigned": {game(resign, func(b *record.Battleship) { b.Resigner = engine.Two }), game(resign), false},
		"another shot":       {game(func(b *record.Battleship) { b.Volleys[0][0] = 9 }), game(), false},
		"another first":      {game(func(b *record.Battleship) { b.First = engine.Two }), game(), false},
		"another day":        {game(func(b *record.Battleship) { b.Daily = "2026-03-01" }), game(), false},
		"other rules":        {game(func(b *record.Battleship) { b.Rules.Salvo = true }), game(), false},
		"another fleet":      {game(func(b *record.Battleship) { b.Fleets[1] = battleship.Fleet{{}} }), game(), false},
		"other players":      {renamed, game(), false},
		"another deck":       {warGame(2, 0), warGame(1, 0), false},
		"another pickup":     {warGame(1, 3), otherPickup, false},
		"another kind":       {game(), record.Record{War: warGame(1, 0).War}, false},
		"a game of no kind":  {record.Record{}, record.Record{}, false},
	} {
		if got := continues(c.late, c.early); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
