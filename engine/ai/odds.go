package ai

import (
	"math/rand/v2"

	"example.com/warroom/engine/grid"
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

// weighPlaces returns the weight of every spot as a place on a sea with the given side.
func weighPlaces(side int, weight func(place) float64) *spotTable {
	return newSpotTable(func(spot *grid.Spot) float64 { return weight(place{side, spot}) })
}

func filledSpotTable(value float64) *spotTable {
	return newSpotTable(func(*grid.Spot) float64 { return value })
}

func (t *spotTable) at(spot *grid.Spot) float64 { return t[spot.Length][spot.Index] }

// spotOdds is what a shooter assumes of where ships lie. The zero value takes
// every layout as equally likely.
type spotOdds struct {
	side   int
	bySpot *spotTable // how many times likelier than by chance a ship is on each spot
	touch  float64    // multiplies the odds of a spot that touches another ship
}

// weight returns the odds of a spot, given the squares of other ships.
func (o *spotOdds) weight(spot *grid.Spot, ships grid.Set) float64 {
	switch {
	case o.bySpot == nil:
		return 1
	case touches(spot, ships):
		return o.bySpot.at(spot) * o.touch
	default:
		return o.bySpot.at(spot)
	}
}

// varySearch changes the odds so that an opponent cannot find a place that Master
// always searches last. Each square's worth moves at random by up to half of noise
// either way. A small ship's spot gains for each square of wreck beside it, since
// few other spots cross there and the search would otherwise leave it until late.
func (o *spotOdds) varySearch(k *knowledge, rng *rand.Rand) {
	const noise, wreckBonus = 0.3, 0.22
	if o.bySpot == nil {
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
		o.bySpot[spot.Length][spot.Index] *= factor
	}
}

func touches(spot *grid.Spot, ships grid.Set) bool { return spot.Halo.Minus(spot.Hull).Meets(ships) }
