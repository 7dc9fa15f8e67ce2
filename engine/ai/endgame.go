package ai

import (
	"math/rand/v2"
	"slices"

	"example.com/warroom/engine/grid"
)

// layout is one way that all the ships afloat could lie.
type layout struct {
	ships  []*grid.Spot
	hulls  grid.Set
	weight int // an integer, so that sums stay exact when layouts are subtracted
}

// sinks returns the ship that a shot at square would sink, or nil.
func (l *layout) sinks(square int, fired grid.Set) *grid.Spot {
	for _, ship := range l.ships {
		if ship.Hull.Has(square) && ship.Hull.Minus(fired).Without(square).Empty() {
			return ship
		}
	}
	return nil
}

// allLayouts lists the layouts that fit what is known, if there are no more than limit.
func (k *knowledge) allLayouts(assumed *spotOdds, limit int, rng *rand.Rand) ([]*layout, bool) {
	var layouts []*layout
	var complete func(x hitExplanation, weight float64)
	complete = func(x hitExplanation, weight float64) {
		length := slices.IndexFunc(x.unhit[:], func(ships int) bool { return ships > 0 })
		if length < 0 {
			l := &layout{ships: slices.Clone(x.hitShips)}
			for _, ship := range l.ships {
				weight *= assumed.weight(ship, k.wrecks.Or(l.hulls))
				l.hulls = l.hulls.Or(ship.Hull)
			}
			const unit, most = 1 << 10, 1 << 40
			l.weight = 1 + int(min(weight*unit, most))
			layouts = append(layouts, l)
			return
		}
		spots := grid.Spots(length)
		for i := 0; i < len(spots) && len(layouts) <= limit; i++ {
			if spots[i].Hull.Minus(x.free).Empty() {
				next := x.with(&spots[i], k.mayTouch)
				next.hitShips = append(next.hitShips, &spots[i])
				complete(next, weight)
			}
		}
	}
	k.explainHits(explanationBudget, rng, func(x *hitExplanation) {
		if x.layouts() > 0 {
			complete(*x, x.weight)
		}
	})
	return layouts, len(layouts) > 0 && len(layouts) <= limit
}

// endgame is a position with few enough layouts left to play each one out.
type endgame struct {
	layouts []*layout
	fired   grid.Set
	pattern grid.Set

	weight int             // of all the layouts
	cover  [grid.Cells]int // for each square, the weight of the layouts on it
	live   grid.Set        // the unfired squares under any layout
}

func newEndgame(layouts []*layout, fired, pattern grid.Set) endgame {
	e := endgame{layouts: layouts, fired: fired, pattern: pattern}
	for _, l := range layouts {
		e.weight += l.weight
		e.live = e.live.Or(l.hulls.Minus(fired))
		for square := range l.hulls.Minus(fired).All() {
			e.cover[square] += l.weight
		}
	}
	return e
}

// missesFrom returns the misses, summed over the layouts by weight, of firing
// at square and then always at the likeliest square until the game is won.
func (e endgame) missesFrom(square int) int {
	misses := 0
	for {
		hit := partition(e.layouts, func(l *layout) bool { return l.hulls.Has(square) })
		hits, before := e.layouts[:hit], e.fired
		e.layouts, e.fired = e.layouts[hit:], e.fired.With(square)
		// Each result of a hit, such as which ship sank, is played out separately.
		for len(hits) > 0 {
			answer := hits[0].sinks(square, before)
			alike := partition(hits, func(l *layout) bool { return l.sinks(square, before) == answer })
			if alike == 1 { // the commonest branch by far, and already solved
				e.dropLayout(hits[0])
				hits = hits[1:]
				continue
			}
			branch := newEndgame(hits[:alike], e.fired, e.pattern)
			hits = hits[alike:]
			e.drop(&branch)
			if !branch.solved() {
				misses += branch.missesFrom(branch.likeliest())
			}
		}
		misses += e.weight
		e.live = e.live.Without(square)
		if e.solved() {
			return misses
		}
		square = e.likeliest()
	}
}

// solved reports whether the game can be won without another miss.
func (e *endgame) solved() bool { return len(e.layouts) <= 1 || e.live.Empty() }

// drop takes a branch's layouts out of the totals.
func (e *endgame) drop(branch *endgame) {
	e.weight -= branch.weight
	for square := range branch.live.All() {
		e.cover[square] -= branch.cover[square]
		if e.cover[square] == 0 {
			e.live = e.live.Without(square)
		}
	}
}

// dropLayout is drop for a branch of one layout, which need not be built.
func (e *endgame) dropLayout(l *layout) {
	e.weight -= l.weight
	for square := range l.hulls.Minus(e.fired).All() {
		e.cover[square] -= l.weight
		if e.cover[square] == 0 {
			e.live = e.live.Without(square)
		}
	}
}

func (e *endgame) likeliest() int {
	best, top := 0, 0.0
	for square := range e.live.All() {
		if e.cover[square] == e.weight {
			return square
		}
		rating := float64(e.cover[square])
		if e.pattern.Has(square) {
			rating *= 1 + patternBonus
		}
		if rating > top {
			best, top = square, rating
		}
	}
	return best
}

// partition moves the layouts that satisfy keep to the front, and counts them.
func partition(layouts []*layout, keep func(*layout) bool) int {
	kept := 0
	for i, l := range layouts {
		if keep(l) {
			layouts[i], layouts[kept] = layouts[kept], l
			kept++
		}
	}
	return kept
}
