package ai

import (
	"math"

	"example.com/warroom/engine/internal/grid"
)

// rateEasy tries the squares beside any hit, whether or not a ship fits there.
func rateEasy(c chart) *ratings {
	r := new(ratings)
	r.add(c.hits.Neighbours(), 1)
	return r
}

// rateNormal goes on from a hit where a ship could lie, along a line of hits
// if there is one. With no hit to follow, it picks any square of one checkerboard colour.
func rateNormal(c chart) *ratings {
	r := new(ratings)
	r.add(c.net(min(c.shortest(), 2)), 1)
	for spot := range c.spots() {
		hits := spot.Hull.And(c.hits)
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
// placement would explain makes it far weightier.
func rateDensity(c chart) *ratings {
	r := new(ratings)
	for spot := range c.spots() {
		r.add(spot.Hull, float64(c.afloat[spot.Length])*math.Pow(grid.Cells/2, float64(spot.Hull.And(c.hits).Len())))
	}
	return r
}
