package ai

import (
	"math/rand/v2"

	"example.com/warroom/engine/internal/grid"
)

// account is one way for ships to explain every hit on a chart.
type account struct {
	wounded []*grid.Spot  // the ships under the hits; valid only during the visit
	unfound byLength[int] // the ships that are left
	room    grid.Set      // where those can lie
	// weight is the number of accounts that this one stands for, and budget is
	// its share of the work allowed.
	weight float64
	budget int
}

// layouts estimates the ways to lay the unfound ships, as if they could not
// get in each other's way.
func (a *account) layouts() float64 {
	layouts := 1.0
	for length, ships := range a.unfound {
		if ships > 0 {
			spots := float64(a.room.Room(length))
			for range ships {
				layouts *= spots
			}
		}
	}
	return layouts
}

// with returns the account with one more ship laid.
func (a account) with(spot *grid.Spot, mayTouch bool) account {
	a.unfound[spot.Length]--
	a.room = a.room.Minus(spot.Claim(mayTouch))
	return a
}

// accounts visits every account of the chart or, if there are more than the
// budget, as after a few salvos, a fair sample of them.
func (c *chart) accounts(budget int, rng *rand.Rand, visit func(*account)) {
	var wounded []*grid.Spot
	for spot := range c.spots() {
		if spot.Hull.Meets(c.hits) {
			wounded = append(wounded, spot)
		}
	}
	var explain func(a account)
	explain = func(a account) {
		unexplained := a.room.And(c.hits)
		if unexplained.Empty() {
			visit(&a)
			return
		}
		hit := unexplained.First()
		options := make([]*grid.Spot, 0, 32)
		for _, spot := range wounded {
			if spot.Hull.Has(hit) && a.unfound[spot.Length] > 0 && spot.Hull.Minus(a.room).Empty() {
				options = append(options, spot)
			}
		}
		if len(options) > a.budget {
			rng.Shuffle(len(options), func(i, j int) { options[i], options[j] = options[j], options[i] })
			a.weight *= float64(len(options)) / float64(a.budget)
			options = options[:a.budget]
		}
		for _, spot := range options {
			next := a.with(spot, c.mayTouch)
			next.wounded = append(next.wounded, spot)
			next.weight *= float64(a.unfound[spot.Length]) // any ship of that length will do
			next.budget /= len(options)
			explain(next)
		}
	}
	explain(account{unfound: c.afloat, room: c.open.Or(c.hits), weight: 1, budget: budget})
}

// possible reports whether a quick search finds room for the ships afloat.
func (c *chart) possible(rng *rand.Rand) bool {
	found := false
	c.accounts(200, rng, func(a *account) { found = found || a.layouts() > 0 })
	return found
}
