package ai

import (
	"math/rand/v2"

	"example.com/warroom/engine/internal/grid"
)

// spotTable holds a number for each spot, by its length and index.
type spotTable byLength[[]float64]

func newSpotTable(value func(*grid.Spot) float64) *spotTable {
	table := new(spotTable)
	for length := range table {
		spots := grid.Spots(length)
		table[length] = make([]float64, len(spots))
		for i := range spots {
			table[length][i] = value(&spots[i])
		}
	}
	return table
}

func (t *spotTable) at(spot *grid.Spot) float64 { return t[spot.Length][spot.Index] }

// theory is what a shooter assumes of where ships lie. The zero value takes
// every layout as equally likely.
type theory struct {
	side  int
	odds  *spotTable // how many times likelier than by chance a ship is on each spot
	touch float64    // multiplies the odds of a spot that touches another ship
}

// weight returns the odds of a spot, given the squares of other ships.
func (t *theory) weight(spot *grid.Spot, ships grid.Set) float64 {
	switch {
	case t.odds == nil:
		return 1
	case touches(spot, ships):
		return t.odds.at(spot) * t.touch
	default:
		return t.odds.at(spot)
	}
}

// guard bends the odds so that no place is always searched last. Each square's
// worth changes at random within a width of noise. Small ships get a bonus for
// each square of wreck beside them, as few spots cross there.
func (t *theory) guard(k *knowledge, noise, wreckBonus float64, rng *rand.Rand) {
	if t.odds == nil {
		return
	}
	var worth ratings
	for square := range k.open.All() {
		worth[square] = 1 + noise*(rng.Float64()-0.5)
	}
	for spot := range k.spots() {
		factor := 0.0
		for square := range spot.Hull.All() {
			factor += worth[square] / float64(spot.Length)
		}
		if spot.Length <= smallShip {
			factor *= 1 + wreckBonus*float64(spot.Hull.Neighbours().And(k.wrecks).Len())
		}
		t.odds[spot.Length][spot.Index] *= factor
	}
}

func touches(spot *grid.Spot, ships grid.Set) bool { return spot.Halo.Minus(spot.Hull).Meets(ships) }
