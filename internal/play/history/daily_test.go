package history

import (
	"slices"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/store"
)

const day = "2026-03-01"

// attempt is a finished daily sea, with so many misses.
func attempt(t *testing.T, name string, misses int) record.Record {
	hidden := daily.Fleet(day)
	game, err := battleship.NewSolo(battleship.Classic(), hidden)
	if err != nil {
		t.Fatal(err)
	}
	var hits, water []battleship.Square
	for _, ship := range hidden {
		hits = append(hits, ship.Squares()...)
	}
	for i := range 100 {
		if square := battleship.At(i/10, i%10); !slices.Contains(hits, square) {
			water = append(water, square)
		}
	}
	for _, square := range slices.Concat(water[:misses], hits) {
		if _, err := game.Fire(engine.One, square); err != nil {
			t.Fatal(err)
		}
	}
	moves := record.OfBattleship(game, engine.One)
	moves.Daily = day
	header := record.Header{Played: time.Date(2026, 3, 1, 12, misses, 0, 0, time.UTC), Players: library.Players([2]string{name, ""}, record.Nobody)}
	return record.Record{Header: header, Battleship: moves}
}

func TestTheDailyRivalIsTheOtherPlayerWithFewestShots(t *testing.T) {
	kept := store.Open(t.TempDir())
	t.Cleanup(func() { _ = kept.Close() })
	for name, misses := range map[string]int{"Ann": 0, "Bob": 9, "Cy": 3, "Di": 6} {
		kept.Release(kept.Save("", attempt(t, name, misses)))
	}
	rival := DailyRivalIn(kept)("Ann", day, daily.Fleet(day))
	if rival == nil {
		t.Fatal("there is no rival")
	}
	same(t, "the players", rival.Names, [2]string{"Ann", "Cy"})
	same(t, "the shots", rival.Shots, 20)
	same(t, "for one who does not know the fleet", DailyRivalIn(kept)("Ann", day, fleet(1)), nil)
}
