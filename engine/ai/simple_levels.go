package ai

import (
	"math"

	"example.com/warroom/engine/grid"
)

// rateEasy tries the squares beside any hit, whether or not a ship fits there.
func rateEasy(k knowledge) *ratings {
	r := new(ratings)
	r.add(k.hits.Neighbours(), 1)
	return r
}

// rateNormal goes on from a hit where a ship could lie, along a line of hits
// if there is one. With no hit to follow, it picks any square of one checkerboard colour.
func rateNormal(k knowledge) *ratings {
	r := new(ratings)
	r.add(k.searchPattern(min(k.shortest(), 2)), 1)
	for spot := range k.spots() {
		hits := spot.Hull.And(k.hits)
		// Two hits make a line only if they are side by side.
		line := hits.And(hits.Neighbours())
		rating := 2.0
		if !line.Empty() {
			hits, rating = line, 3
		}
		for square := range hits.Neighbours().And(spot.Hull).All() {
			r[square] = max(r[square], rating)
		}
	}
	return r
}

// rateDensity counts the placements across each square. Every hit that a
// placement would explain multiplies its weight.
func rateDensity(k knowledge) *ratings {
	r := new(ratings)
	for spot := range k.spots() {
		r.add(spot.Hull, float64(k.afloat[spot.Length])*math.Pow(grid.Cells/2, float64(spot.Hull.And(k.hits).Len())))
	}
	return r
}
