package ai

import (
	"math"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

// preciseChances puts each square's chance within about a third of a point.
func preciseChances(k knowledge, side int) *ratings {
	chances, _ := k.sampleChances(Hiding("").odds(side), 30_000, engine.Seed(1).Rand())
	return chances
}

func TestChancesOnAnEmptySeaMatchThePublishedOnes(t *testing.T) {
	chances := preciseChances(newKnowledge(battleship.Classic(), battleship.Sea{}), grid.Side)
	if corner, centre := chances[0], chances[44]; math.Abs(corner-0.08) > 0.006 || math.Abs(centre-0.2136) > 0.008 {
		t.Errorf("corner %.4f, centre %.4f", corner, centre)
	}
}

func TestChancesMatchACountOfEveryLayout(t *testing.T) {
	for _, mayTouch := range []bool{true, false} {
		hits := grid.Set{}.With(11).With(33)
		open := grid.Where(func(row, col int) bool { return row < 5 && col < 6 }).Minus(hits).Without(12)
		k := knowledge{open: open, hits: hits, afloat: byLength[int]{2: 1, 3: 2}, mayTouch: mayTouch}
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
		for square, got := range preciseChances(k, grid.Side) {
			if want := exact[square] / layouts; math.Abs(got-want) > 0.012 {
				t.Errorf("touching %v, %v: %.3f, want %.3f", mayTouch, battleship.Square(square), got, want)
			}
		}
	}
}
