package ai

import (
	"math"

	"example.com/warroom/engine/internal/grid"
)

// How much an earlier ship still counts after each later game.
const recentDecay, steadyDecay = 0.85, 0.96

// history counts the ships that a player has put on each spot of one sea.
type history struct {
	side   int
	recent *spotTable // fades quickly, as a favourite fleet may change
	steady *spotTable
}

func newHistory(side int) *history {
	none := newSpotTable(func(*grid.Spot) float64 { return 0 })
	return &history{side, none, none}
}

// with returns the history after one more fleet.
func (h *history) with(fleet []*grid.Spot) *history {
	add := func(counts *spotTable, decay float64) *spotTable {
		counts = newSpotTable(func(spot *grid.Spot) float64 { return decay * counts.at(spot) })
		for _, spot := range fleet {
			counts[spot.Length][spot.Index]++
		}
		return counts
	}
	return &history{h.side, add(h.recent, recentDecay), add(h.steady, steadyDecay)}
}

// shares returns, for each length, what a spot would count if the ships had been spread evenly.
func (h *history) shares(counts *spotTable) (shares byLength[float64]) {
	for length := 1; length <= grid.MaxLength; length++ {
		for _, count := range counts[length] {
			shares[length] += count
		}
		shares[length] /= float64(len(grid.SeaOf(h.side).Spots(length)))
	}
	return shares
}

// reusing learns a style in which a ship has the given chance of lying where
// one of its length lay recently.
func reusing(chance float64) func(*history) *spotTable {
	return func(h *history) *spotTable {
		shares := h.shares(h.recent)
		return newSpotTable(func(spot *grid.Spot) float64 {
			if shares[spot.Length] == 0 {
				return 1
			}
			return 1 - chance + chance*h.recent.at(spot)/shares[spot.Length]
		})
	}
}

// tally compares the ships seen in each kind of place with those due by chance.
type tally struct {
	seen, due [traitKinds]float64
	ships     float64
}

// odds returns how many times more often than by chance a kind was chosen, as
// if some more ships, the doubt, had been placed at random.
func (t *tally) odds(kind int, doubt float64) float64 {
	if t.due[kind] == 0 {
		return 1
	}
	return (t.ships*t.seen[kind]/t.due[kind] + doubt) / (t.ships + doubt)
}

// eachShip learns a style in which every length of ship has its own liking for some traits.
func eachShip(doubt float64, traits ...trait) func(*history) *spotTable {
	return func(h *history) *spotTable {
		return h.likings(doubt, traits, func(length int) int { return length })
	}
}

// allShips learns a style in which all ships share a liking for some traits.
func allShips(doubt float64, traits ...trait) func(*history) *spotTable {
	return func(h *history) *spotTable {
		return h.likings(doubt, traits, func(int) int { return 0 })
	}
}

// likings multiplies the odds of a spot's traits. Lengths in one group share a tally.
func (h *history) likings(doubt float64, traits []trait, group func(length int) int) *spotTable {
	weights, shares := newSpotTable(func(*grid.Spot) float64 { return 1 }), h.shares(h.steady)
	for _, kindOf := range traits {
		var tallies byLength[tally]
		h.eachSpot(func(spot *grid.Spot) {
			t, kind := &tallies[group(spot.Length)], kindOf(place{h.side, spot})
			t.seen[kind] += h.steady.at(spot)
			t.due[kind] += shares[spot.Length]
			t.ships += h.steady.at(spot)
		})
		h.eachSpot(func(spot *grid.Spot) {
			weights[spot.Length][spot.Index] *= tallies[group(spot.Length)].odds(kindOf(place{h.side, spot}), doubt)
		})
	}
	return weights
}

// favouredSquares learns a style in which some squares are liked and others
// shunned, whatever the ship.
func favouredSquares(h *history) *spotTable {
	const doubt = 5
	var t tally
	shares := h.shares(h.steady)
	h.eachSpot(func(spot *grid.Spot) {
		t.ships += h.steady.at(spot)
		for square := range spot.Hull.All() {
			t.seen[square] += h.steady.at(spot)
			t.due[square] += shares[spot.Length]
		}
	})
	return newSpotTable(func(spot *grid.Spot) float64 {
		weight := 1.0
		for square := range spot.Hull.All() {
			weight *= t.odds(square, doubt)
		}
		// The squares of one ship were mostly counted together, so they are
		// worth less than as many separate signs.
		return math.Pow(weight, 1/math.Sqrt(float64(spot.Length)))
	})
}

func (h *history) eachSpot(visit func(*grid.Spot)) {
	for length := 1; length <= grid.MaxLength; length++ {
		spots := grid.SeaOf(h.side).Spots(length)
		for i := range spots {
			visit(&spots[i])
		}
	}
}
