package ai

import (
	"math/rand/v2"

	"example.com/warroom/engine/internal/grid"
)

// sampler draws whole layouts as a way of hiding would. Unlike the quicker
// odds of Hard, it never lets ships overlap.
type sampler struct {
	assumed  *theory
	mayTouch bool
	// Spots along the rim are drawn rimOdds times as often as others. That
	// follows the habits roughly, and each draw's weight makes up the rest.
	rimOdds            byLength[float64]
	rimAcross, rimDown byLength[grid.Set]
}

func newSampler(k *knowledge, assumed *theory) *sampler {
	s, sea := &sampler{assumed: assumed, mayTouch: k.mayTouch}, grid.SeaOf(assumed.side)
	for length, ships := range k.afloat {
		if ships == 0 {
			continue
		}
		var rim, rimSpots, rest, restSpots float64
		spots := sea.Spots(length)
		for i := range spots {
			odds := assumed.odds[length][spots[i].Index]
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
// about draws layouts, and how many independent, equal draws they are worth.
func (k *knowledge) sampleChances(assumed *theory, draws int, rng *rand.Rand) (chances *ratings, worth float64) {
	type start struct {
		unhit       byLength[int]
		free, hulls grid.Set
		layouts     float64 // an estimate, which the draws correct
		share       float64
	}
	var starts []start
	var shares, sampledSquares float64
	k.explainHits(explanationBudget, rng, func(x *hitExplanation) {
		s := start{unhit: x.unhit, free: x.free, layouts: x.layouts()}
		s.share = x.weight * s.layouts
		for _, spot := range x.hitShips {
			s.hulls = s.hulls.Or(spot.Hull)
			s.share *= assumed.odds[spot.Length][spot.Index]
		}
		if s.share == 0 {
			return
		}

		starts, shares = append(starts, s), shares+s.share
		if x.budget == 1 {
			sampledSquares += s.share * s.share
		}
	})

	// Each explanation of the hits gets draws in proportion to its share.
	chances, sampler, due := new(ratings), newSampler(k, assumed), rng.Float64()
	var total, squares float64
	for i := range starts {
		s, sum := &starts[i], 0.0
		for due += s.share / shares * float64(draws); due >= 1; due-- {
			hulls, weight := sampler.draw(&s.unhit, s.free, rng)
			weight /= s.layouts
			chances.add(hulls, weight)
			sum, squares = sum+weight, squares+weight*weight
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
	return chances, 1 / (squares/(total*total) + sampledSquares/(shares*shares))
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
			weight *= all * s.assumed.odds[length][spot.Index]
		}
	}
	return hulls, weight
}
