package ai

import (
	"math/rand/v2"

	"example.com/warroom/engine/grid"
)

// sampler draws whole layouts by the odds assumed. Hard's own estimate is quicker,
// but it lets ships overlap, and a review would report that error as luck.
type sampler struct {
	assumed  *spotOdds
	mayTouch bool
	// Spots along the rim are drawn rimOdds times as often as others. That
	// follows the habits roughly, and each draw's weight makes up the rest.
	rimOdds            byLength[float64]
	rimAcross, rimDown byLength[grid.Set]
}

func newSampler(k *knowledge, assumed *spotOdds) *sampler {
	s, sea := &sampler{assumed: assumed, mayTouch: k.mayTouch}, grid.SeaOf(assumed.side)
	for length, ships := range k.afloat {
		if ships == 0 {
			continue
		}
		var rim, rimSpots, rest, restSpots float64
		spots := sea.Spots(length)
		for i := range spots {
			odds := assumed.bySpot.at(&spots[i])
			if zoneOf(sea, &spots[i]) == alongRim {
				rim, rimSpots = rim+odds, rimSpots+1
			} else {
				rest, restSpots = rest+odds, restSpots+1
			}
		}
		s.rimOdds[length] = 1
		if rim > 0 && rest > 0 {
			s.rimOdds[length] = (rim / rimSpots) / (rest / restSpots)
		}
		s.rimAcross[length], s.rimDown[length] = sea.Rim.Heads(length)
	}
	return s
}

// sampleChances returns each open square's chance of holding a ship, from
// about draws layouts. It also returns the effective sample size: the number of
// independent, unweighted draws that would be as exact.
func (k *knowledge) sampleChances(assumed *spotOdds, draws int, rng *rand.Rand) (chances *ratings, sampleSize float64) {
	type start struct {
		unhit       byLength[int]
		free, hulls grid.Set
		layouts     float64 // an estimate, which the draws correct
		share       float64
	}
	var starts []start
	var shares, sampledSquaredShares float64
	k.explainHits(explanationBudget, rng, func(x *hitExplanation) {
		s := start{unhit: x.unhit, free: x.free, layouts: x.layouts()}
		s.share = x.weight * s.layouts
		for _, spot := range x.hitShips {
			s.hulls = s.hulls.Or(spot.Hull)
			s.share *= assumed.bySpot.at(spot)
		}
		if s.share == 0 {
			return
		}

		starts, shares = append(starts, s), shares+s.share
		if x.budget == 1 {
			sampledSquaredShares += s.share * s.share
		}
	})

	// Each explanation of the hits gets draws in proportion to its share.
	chances, sampler, due := new(ratings), newSampler(k, assumed), rng.Float64()
	var total, squaredWeights float64
	for i := range starts {
		s, sum := &starts[i], 0.0
		for due += s.share / shares * float64(draws); due >= 1; due-- {
			hulls, weight := sampler.draw(&s.unhit, s.free, rng)
			weight /= s.layouts
			chances.add(hulls, weight)
			sum, squaredWeights = sum+weight, squaredWeights+weight*weight
		}
		chances.add(s.hulls.And(k.open), sum)
		total += sum
	}
	if total == 0 {
		return chances, 0
	}
	for square := range chances {
		chances[square] = min(chances[square]/total, 1)
	}
	// Explanations that were themselves a sample add an error of their own.
	return chances, 1 / (squaredWeights/(total*total) + sampledSquaredShares/(shares*shares))
}

// draw lays ships on free squares, longest first, and returns their squares
// and the weight of all the layouts that the draw stands for.
func (s *sampler) draw(ships *byLength[int], free grid.Set, rng *rand.Rand) (hulls grid.Set, weight float64) {
	weight = 1
	for length := grid.MaxLength; length > 0; length-- {
		for range ships[length] {
			across, down := free.Heads(length)
			rimAcross, rimDown := across.And(s.rimAcross[length]), down.And(s.rimDown[length])
			across, down = across.Minus(rimAcross), down.Minus(rimDown)
			rim := s.rimOdds[length] * float64(rimAcross.Len()+rimDown.Len())
			all := rim + float64(across.Len()+down.Len())
			if all == 0 {
				return grid.Set{}, 0
			}
			if rng.Float64() < rim/all {
				across, down, all = rimAcross, rimDown, all/s.rimOdds[length]
			}
			n := rng.IntN(across.Len() + down.Len())
			vertical := n >= across.Len()
			if vertical {
				n, across = n-across.Len(), down
			}
			spot := grid.Find(length, across.Nth(n), vertical)
			hulls, free = hulls.Or(spot.Hull), free.Minus(spot.Claim(s.mayTouch))
			weight *= all * s.assumed.bySpot.at(spot)
		}
	}
	return hulls, weight
}
