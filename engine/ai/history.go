package ai

import (
	"math"

	"example.com/warroom/engine/grid"
)

// How much an earlier ship still counts after each later game.
const recentDecay, steadyDecay = 0.85, 0.96

// history counts the ships that a player has put on each spot of one sea.
type history struct {
	side   int
	recent *spotTable // fades quickly, as a favourite fleet may change
	steady *spotTable // fades slowly
	search *search    // nil unless it is known, and of this sea
}

// with returns the history after one more fleet.
func (h *history) with(fleet []*grid.Spot, search *search) *history {
	add := func(counts *spotTable, decay float64) *spotTable {
		counts = newSpotTable(func(spot *grid.Spot) float64 { return decay * counts.at(spot) })
		for _, spot := range fleet {
			counts[spot.Length][spot.Index]++
		}
		return counts
	}
	return &history{h.side, add(h.recent, recentDecay), add(h.steady, steadyDecay), search}
}

// evenCounts returns, for each length, what a spot would count if the ships had been spread evenly.
func (h *history) evenCounts(counts *spotTable) (even byLength[float64]) {
	for length := 1; length <= grid.MaxLength; length++ {
		for _, count := range counts[length] {
			even[length] += count
		}
		even[length] /= float64(len(grid.SeaOf(h.side).Spots(length)))
	}
	return even
}

// reusing learns a style in which a ship has the given chance of lying where
// one of its length lay recently.
func reusing(chance float64) func(*history) *spotTable {
	return func(h *history) *spotTable {
		even := h.evenCounts(h.recent)
		return newSpotTable(func(spot *grid.Spot) float64 {
			if even[spot.Length] == 0 {
				return 1
			}
			return 1 - chance + chance*h.recent.at(spot)/even[spot.Length]
		})
	}
}

// dodging learns a style in which a player hides where they have been shot at
// least, ever or lately. The greater the strength, the more they insist on that.
func dodging(strength float64, lately bool) func(*history) *spotTable {
	return func(h *history) *spotTable {
		if h.search == nil {
			return filledSpotTable(1)
		}
		shots, squares := h.search.shotAt, grid.SeaOf(h.side).Squares
		if lately {
			shots = h.search.shotAtLately
		}
		var mean, meanSquare float64
		for square := range squares.All() {
			mean += shots[square] / float64(squares.Len())
			meanSquare += shots[square] * shots[square] / float64(squares.Len())
		}
		deviation := math.Sqrt(max(meanSquare-mean*mean, 0.01))
		return newSpotTable(func(spot *grid.Spot) float64 {
			excess := 0.0
			for square := range spot.Hull.All() {
				excess += (shots[square] - mean) / deviation
			}
			return math.Exp(-strength * excess)
		})
	}
}

// tally compares the ships seen in each kind of place with those expected by chance.
type tally struct {
	seen, expected [traitKinds]float64
	ships          float64
}

// odds returns how many times more often than by chance a kind was chosen. It
// counts in priorShips imaginary ships placed at random, so that a few games
// cannot make the odds extreme.
func (t *tally) odds(kind int, priorShips float64) float64 {
	if t.expected[kind] == 0 {
		return 1
	}
	return (t.ships*t.seen[kind]/t.expected[kind] + priorShips) / (t.ships + priorShips)
}

// eachShip learns a style in which every length of ship has its own preference for some traits.
func eachShip(priorShips float64, traits ...trait) func(*history) *spotTable {
	return func(h *history) *spotTable {
		return h.traitWeights(priorShips, traits, func(length int) int { return length })
	}
}

// allShips learns a style in which all ships share a preference for some traits.
func allShips(priorShips float64, traits ...trait) func(*history) *spotTable {
	return func(h *history) *spotTable {
		return h.traitWeights(priorShips, traits, func(int) int { return 0 })
	}
}

// traitWeights weighs each spot by the product of the odds of its traits. Lengths
// that group maps to the same number are counted together.
func (h *history) traitWeights(priorShips float64, traits []trait, group func(length int) int) *spotTable {
	weights, even := filledSpotTable(1), h.evenCounts(h.steady)
	for _, kindOf := range traits {
		var tallies byLength[tally]
		h.eachSpot(func(spot *grid.Spot) {
			t, kind := &tallies[group(spot.Length)], kindOf(place{h.side, spot})
			t.seen[kind] += h.steady.at(spot)
			t.expected[kind] += even[spot.Length]
			t.ships += h.steady.at(spot)
		})
		h.eachSpot(func(spot *grid.Spot) {
			weights[spot.Length][spot.Index] *= tallies[group(spot.Length)].odds(kindOf(place{h.side, spot}), priorShips)
		})
	}
	return weights
}

// favouredSquares learns a style in which some squares are liked and others
// shunned, whatever the ship.
func favouredSquares(h *history) *spotTable {
	const priorShips = 5
	var t tally
	even := h.evenCounts(h.steady)
	h.eachSpot(func(spot *grid.Spot) {
		t.ships += h.steady.at(spot)
		for square := range spot.Hull.All() {
			t.seen[square] += h.steady.at(spot)
			t.expected[square] += even[spot.Length]
		}
	})
	return newSpotTable(func(spot *grid.Spot) float64 {
		weight := 1.0
		for square := range spot.Hull.All() {
			weight *= t.odds(square, priorShips)
		}
		// Neighbouring squares were mostly counted for the same earlier ships, so
		// the plain product would count that evidence several times.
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
