package ai

import "example.com/warroom/engine/internal/grid"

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

func touches(spot *grid.Spot, ships grid.Set) bool { return spot.Halo.Minus(spot.Hull).Meets(ships) }
