package ai

import (
	"math/rand/v2"

	"example.com/warroom/engine/grid"
)

// hitExplanation is one way to lay ships so that every hit lies under one.
type hitExplanation struct {
	hitShips []*grid.Spot  // the ships under the hits; valid only during the visit
	unhit    byLength[int] // the ships not yet hit
	free     grid.Set      // where those can lie
	// weight is the number of explanations that this one represents in a
	// sample, and budget is its share of the work allowed.
	weight float64
	budget int
}

// layouts estimates the ways to lay the ships not yet hit, ignoring that they
// may not overlap each other.
func (x *hitExplanation) layouts() float64 {
	layouts := 1.0
	for length, ships := range x.unhit {
		if ships > 0 {
			spots := float64(x.free.CountSpots(length))
			for range ships {
				layouts *= spots
			}
		}
	}
	return layouts
}

// with returns the explanation with one more ship laid.
func (x hitExplanation) with(spot *grid.Spot, mayTouch bool) hitExplanation {
	x.unhit[spot.Length]--
	x.free = x.free.Minus(spot.Claim(mayTouch))
	return x
}

// explainHits calls visit for every explanation of the hits. If there are more
// than budget, as after a few salvos, it visits a weighted random sample.
func (k *knowledge) explainHits(budget int, rng *rand.Rand, visit func(*hitExplanation)) {
	var hitShips []*grid.Spot
	for spot := range k.spots() {
		if spot.Hull.Meets(k.hits) {
			hitShips = append(hitShips, spot)
		}
	}
	var explain func(x hitExplanation)
	explain = func(x hitExplanation) {
		unexplained := x.free.And(k.hits)
		if unexplained.Empty() {
			visit(&x)
			return
		}
		hit := unexplained.First()
		options := make([]*grid.Spot, 0, 32)
		for _, spot := range hitShips {
			if spot.Hull.Has(hit) && x.unhit[spot.Length] > 0 && spot.Hull.Minus(x.free).Empty() {
				options = append(options, spot)
			}
		}
		if len(options) > x.budget {
			rng.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
			x.weight *= float64(len(options)) / float64(x.budget)
			options = options[:x.budget]
		}
		for _, spot := range options {
			next := x.with(spot, k.mayTouch)
			next.hitShips = append(next.hitShips, spot)
			next.weight *= float64(x.unhit[spot.Length]) // any ship of that length will do
			next.budget /= len(options)
			explain(next)
		}
	}
	explain(hitExplanation{unhit: k.afloat, free: k.open.Or(k.hits), weight: 1, budget: budget})
}

// assumingMiss returns the knowledge by which to aim the rest of a salvo: as if
// the shot at square missed, unless a quick search then finds no way to lay the
// ships afloat, in which case that shot must hit.
func (k knowledge) assumingMiss(square int, rng *rand.Rand) knowledge {
	const budget = 200
	missed := k
	missed.open = k.open.Without(square)
	fits := false
	missed.explainHits(budget, rng, func(x *hitExplanation) { fits = fits || x.layouts() > 0 })
	if fits {
		return missed
	}
	return k
}
