package ai

import (
	"math"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/internal/grid"
)

func TestChancesOnAnEmptySeaMatchThePublishedOnes(t *testing.T) {
	volley := battleship.Volley{Shots: []battleship.Shot{{Square: 0, Result: battleship.Hit}, {Square: 44, Result: battleship.Miss}}}
	review := ReviewVolley(battleship.Classic(), battleship.Sea{}, volley)
	corner, centre := review.Shots[0], review.Shots[1]
	if math.Abs(corner.Chance-0.08) > 0.006 || math.Abs(centre.Chance-0.2136) > 0.008 || centre.BestChance < corner.BestChance {
		t.Errorf("corner %+v, centre %+v", corner, centre)
	}
	if got := Judge([]Review{review}, engine.One); math.Abs(got.Aim-0.2936/0.4272) > 0.03 || math.Abs(got.Luck-(1-0.2936)) > 0.01 {
		t.Errorf("%+v", got)
	}
}

func TestChancesMatchACountOfEveryLayout(t *testing.T) {
	for _, mayTouch := range []bool{true, false} {
		hits := grid.Set{}.With(11).With(33)
		open := grid.Where(func(row, col int) bool { return row < 5 && col < 6 }).Minus(hits).Without(12)
		k, rng := knowledge{open: open, hits: hits, afloat: byLength[int]{2: 1, 3: 2}, mayTouch: mayTouch}, engine.Seed(1).Rand()
		var exact ratings
		layouts := 0.0
		for first := range k.spots() {
			for second := range k.spots() {
				for third := range k.spots() {
					hulls := first.Hull.Or(second.Hull).Or(third.Hull)
					if first.Length == 2 && second.Length == 3 && third.Length == 3 && hits.Minus(hulls).Empty() &&
						!first.Claim(mayTouch).Meets(second.Hull.Or(third.Hull)) && !second.Claim(mayTouch).Meets(third.Hull) {
						exact.add(hulls.And(open), 1)
						layouts++
					}
				}
			}
		}
		for square, got := range k.chances(rng) {
			if want := exact[square] / layouts; math.Abs(got-want) > 0.012 {
				t.Errorf("touching %v, %v: %.3f, want %.3f", mayTouch, battleship.Square(square), got, want)
			}
		}
	}
}
