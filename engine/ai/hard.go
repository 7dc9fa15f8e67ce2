package ai

import (
	"math"
	"math/rand/v2"

	"example.com/warroom/engine/internal/grid"
)

// These were tuned by simulation, on other seeds than the ones reported.
const (
	// netBonus favours the search pattern when the shortest ship has two
	// squares. Longer ships are easier to find, and get less of it.
	netBonus = 0.4
	// searchBonus favours the shot beside a hit that also searches new water.
	searchBonus = 0.3

	// accountBudget bounds the work of weighing the hits.
	accountBudget = 4000
	// endgameLayouts is the most layouts that are played out to the end, and
	// endgameWork the most layouts times squares tried.
	endgameLayouts = 1500
	endgameWork    = 4500
	endgameSquares = 12
)

// rateHard rates squares by their chance of a hit, bent towards a tidy search.
// When few layouts are left, it tries out the best squares and picks one.
func rateHard(c chart, habits Habits, rng *rand.Rand) *ratings {
	r, unfound, layouts := c.woundedOdds(&habits, rng)
	net := c.net(c.shortest())
	bonus := netBonus / float64(max(c.shortest()-1, 1))
	for square, chance := range c.searchValue(&habits, unfound) {
		if net.Has(square) {
			chance *= 1 + bonus
		}
		r[square] += chance * (1 + searchBonus)
	}
	if layouts > endgameLayouts {
		return r
	}
	if all, ok := c.allLayouts(&habits, endgameLayouts, rng); ok {
		choice := new(ratings)
		choice[tryOut(newEndgame(all, c.hits, net), r, rng)] = 1
		return choice
	}
	return r
}

// tryOut returns the one of the best-rated squares that costs the fewest misses.
func tryOut(e endgame, r *ratings, rng *rand.Rand) int {
	if square := e.likeliest(); e.cover[square] == e.weight {
		return square // a sure hit costs nothing and may tell something
	}
	best, fewest, untried := 0, math.MaxInt, e.live
	for range min(endgameWork/len(e.layouts), endgameSquares, untried.Len()) {
		square := r.best(untried, rng)
		untried = untried.Without(square)
		if misses := e.missesFrom(square); misses < fewest {
			best, fewest = square, misses
		}
	}
	return best
}

// woundedOdds returns the chance of each square lying under a ship that has
// been hit, how many ships of each length can be expected not to have been,
// and about how many layouts there are.
func (c *chart) woundedOdds(habits *Habits, rng *rand.Rand) (odds *ratings, unfound byLength[float64], layouts float64) {
	odds = new(ratings)
	total := math.SmallestNonzeroFloat64
	c.accounts(accountBudget, rng, func(a *account) {
		weight := a.weight * a.layouts()
		layouts += weight
		var hulls grid.Set
		for _, spot := range a.wounded {
			weight *= habits.weight(spot, c.wrecks.Or(hulls))
			hulls = hulls.Or(spot.Hull)
		}
		total += weight
		odds.add(hulls.And(c.open), weight)
		for length, ships := range a.unfound {
			unfound[length] += weight * float64(ships)
		}
	})
	for square := range odds {
		odds[square] /= total
	}
	for length := range unfound {
		unfound[length] /= total
	}
	return odds, unfound, layouts
}

// searchValue rates each square by the ships not yet hit that could lie under
// it, on the scale of a chance. A spot is likelier the more room it leaves for
// the other ships. A ship counts for more the more spots it has left, because
// the game lasts until the best hidden one is found.
func (c *chart) searchValue(habits *Habits, unfound byLength[float64]) *ratings {
	var cover byLength[ratings]
	var total, spots byLength[float64]
	others := account{unfound: c.afloat, room: c.open}
	for spot := range c.spots() {
		if spot.Hull.Meets(c.hits) {
			continue
		}
		rest := others.with(spot, c.mayTouch)
		// Never quite zero: the ship that has no room may be one already hit.
		weight := max(rest.layouts(), 1) * habits.weight(spot, c.wrecks.Or(c.hits))
		cover[spot.Length].add(spot.Hull, weight)
		total[spot.Length] += weight
		spots[spot.Length]++
	}
	var squares, weighted float64
	for length, ships := range unfound {
		squares += ships * float64(length)
		weighted += ships * float64(length) * spots[length]
	}
	value := new(ratings)
	for length, ships := range unfound {
		if ships*spots[length] == 0 {
			continue
		}
		scale := ships / total[length] * spots[length] * squares / weighted
		for square, weight := range &cover[length] {
			value[square] += weight * scale
		}
	}
	return value
}
