package ai

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

// These were tuned by simulation, on other seeds than the ones reported.
const (
	// patternBonus favours the search pattern when the shortest ship has two
	// squares. Longer ships are easier to find, and get less of it.
	patternBonus = 0.4
	// searchBonus favours the shot beside a hit that also searches new water.
	searchBonus = 0.3

	// explanationBudget is the most explanations of the hits that are weighed.
	explanationBudget = 4000
	// With at most endgameLayouts left, up to endgameSquares are played out to
	// the end, but never so many that layouts times squares exceeds endgameWork.
	endgameLayouts = 1500
	endgameWork    = 4500
	endgameSquares = 12
)

// learner is one of the two levels that learn habits. It picks that level's
// prior for each style and spacing.
type learner uint8

const (
	hardLearner   learner = iota // takes a fleet to be random until games show otherwise
	masterLearner                // expects a person, and learns during a game too
	learners
)

// planner aims the shots of one volley for Hard or Master.
type planner struct {
	assumed *spotOdds
	// sinksFirst makes it sink a wounded ship before it searches on. Where ships
	// may not touch or some have one square, its ratings would often leave one.
	sinksFirst bool
	rng        *rand.Rand
}

func newPlanner(level learner, habits Habits, rules battleship.Rules, sea battleship.Sea, rng *rand.Rand) planner {
	boats := slices.ContainsFunc(rules.Fleet, func(class battleship.Class) bool { return class.Size == 1 })
	assumed := habits.odds(level, rules, sea)
	if k := newKnowledge(rules, sea); level == masterLearner && k.hits.Empty() {
		assumed.varySearch(&k, rng)
	}
	return planner{assumed, !rules.Salvo && (boats || !rules.MayTouch), rng}
}

// rate rates squares as rateSearch does. When few layouts are left, it plays
// out the best squares and picks one.
func (p planner) rate(k knowledge) *ratings {
	r, pattern, layouts := k.rateSearch(p.assumed, p.rng)
	targets := k.open
	if beside := k.spotsThrough(k.hits).And(k.hits.Neighbours()).And(k.open); p.sinksFirst && !beside.Empty() {
		targets = beside
		for square := range k.open.Minus(targets).All() {
			r[square] = 0
		}
	}
	if layouts > endgameLayouts {
		return r
	}
	if all, ok := k.allLayouts(p.assumed, endgameLayouts, p.rng); ok {
		choice := new(ratings)
		choice[bestEndgameShot(newEndgame(all, k.hits, pattern), targets, r, p.rng)] = 1
		return choice
	}
	return r
}

// rateSearch rates squares by their chance of a hit, with a bonus for the search
// pattern. It also returns that pattern, and about how many layouts there are.
func (k *knowledge) rateSearch(assumed *spotOdds, rng *rand.Rand) (r *ratings, pattern grid.Set, layouts float64) {
	r, unhit, layouts := k.hitShipOdds(assumed, rng)
	pattern = k.searchPattern(k.shortest())
	bonus := patternBonus / float64(max(k.shortest()-1, 1))
	for square, chance := range k.searchValue(assumed, unhit) {
		if pattern.Has(square) {
			chance *= 1 + bonus
		}
		r[square] += chance * (1 + searchBonus)
	}
	return r, pattern, layouts
}

// bestEndgameShot returns the one of the best-rated targets that costs the fewest misses.
func bestEndgameShot(e endgame, targets grid.Set, r *ratings, rng *rand.Rand) int {
	if square := e.likeliest(); e.cover[square] == e.weight && targets.Has(square) {
		return square // a certain hit adds no miss, and may rule out layouts
	}
	best, fewest, untried := 0, math.MaxInt, e.live.And(targets)
	for range min(endgameWork/len(e.layouts), endgameSquares, untried.Len()) {
		square := r.randomBest(untried, rng)
		untried = untried.Without(square)
		misses := e.missesFrom(square)
		if misses < fewest {
			best, fewest = square, misses
		}
	}
	return best
}

// hitShipOdds returns the chance of each square lying under a ship that has
// been hit, how many ships of each length can be expected not to have been,
// and about how many layouts there are.
func (k *knowledge) hitShipOdds(
	assumed *spotOdds, rng *rand.Rand,
) (odds *ratings, unhit byLength[float64], layouts float64) {
	odds = new(ratings)
	total := math.SmallestNonzeroFloat64
	k.explainHits(explanationBudget, rng, func(x *hitExplanation) {
		weight := x.weight * x.layouts()
		layouts += weight
		var hulls grid.Set
		for _, spot := range x.hitShips {
			weight *= assumed.weight(spot, k.wrecks.Or(hulls))
			hulls = hulls.Or(spot.Hull)
		}
		total += weight
		odds.add(hulls.And(k.open), weight)
		for length, ships := range x.unhit {
			unhit[length] += weight * float64(ships)
		}
	})
	for square := range odds {
		odds[square] /= total
	}
	for length := range unhit {
		unhit[length] /= total
	}
	return odds, unhit, layouts
}

// searchValue rates each square by the ships not yet hit that could lie under
// it, on the scale of a chance. A spot is likelier the more room it leaves for
// the other ships. A ship counts for more the more spots it has left, because
// the game lasts until the best hidden one is found.
func (k *knowledge) searchValue(assumed *spotOdds, unhit byLength[float64]) *ratings {
	var cover byLength[ratings]
	var total, spots byLength[float64]
	others := hitExplanation{unhit: k.afloat, free: k.open}
	for spot := range k.spots() {
		if spot.Hull.Meets(k.hits) {
			continue
		}
		rest := others.with(spot, k.mayTouch)
		// Never quite zero: the ship that has no room may be one already hit.
		weight := max(rest.layouts(), 1) * assumed.weight(spot, k.wrecks.Or(k.hits))
		cover[spot.Length].add(spot.Hull, weight)
		total[spot.Length] += weight
		spots[spot.Length]++
	}
	var squares, weighted float64
	for length, ships := range unhit {
		squares += ships * float64(length)
		weighted += ships * float64(length) * spots[length]
	}
	value := new(ratings)
	for length, ships := range unhit {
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
