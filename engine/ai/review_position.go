package ai

import (
	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/internal/grid"
)

// studyWork is how many ships Study lays in all, so that a large fleet takes no
// longer than a small one.
const studyWork = 25_000

// Position is a sea as its shooter knew it before a volley. Its methods do not
// change it, and always give the same answer.
type Position struct {
	// Chances gives each unfired square's chance of holding a ship.
	Chances [battleship.Squares]float64

	known    knowledge
	theories []*theory
	draws    float64    // how many independent draws the chances are worth
	searches []*ratings // by theory, each square's value to the search for the whole fleet
	fits     grid.Set   // the squares where some ship afloat fits, ignoring the others
	wounds   grid.Set   // those where a ship that has been hit could lie
}

// Study works out where the ships afloat may be, from what the shooter knows
// of the sea and of how the fleet was hidden. If the rules are unplayable, no
// square has a chance.
func Study(rules battleship.Rules, sea battleship.Sea, hiding Hiding) *Position {
	return study(rules, sea, hiding.theories(rules.Side()), studyWork)
}

func study(rules battleship.Rules, sea battleship.Sea, theories []*theory, work int) *Position {
	if !playable(rules) {
		return new(Position)
	}
	p := &Position{known: newKnowledge(rules, sea), theories: theories}
	// The stream is fixed by the position, so that a study always reads the
	// same while the errors of a game's positions do not add up.
	var seed engine.Seed
	for square := range p.known.open.All() {
		seed = 101*seed + engine.Seed(square)
	}
	chances, draws := p.known.sampleChances(theories[0], work/max(len(sea.Afloat(rules)), 3), seed.Rand())
	p.Chances, p.draws = *chances, draws
	for spot := range p.known.spots() {
		p.fits = p.fits.Or(spot.Hull)
	}
	p.wounds = p.known.wounds()
	p.searches = p.searchesAfter(grid.Set{})
	return p
}

// searchesAfter returns the searches as they are if the shots of a salvo at
// some squares miss. Shots that must hit are left out of account.
func (p *Position) searchesAfter(fired grid.Set) []*ratings {
	k, rng := p.known, engine.Seed(0).Rand()
	for square := range fired.All() {
		missed := k.afterMiss(square)
		if missed.consistent(rng) {
			k = missed
		}
	}
	searches := make([]*ratings, len(p.theories))
	for i, assumed := range p.theories {
		searches[i], _, _ = k.rateSearch(assumed, rng)
	}
	return searches
}

// openAmong returns those of the squares that can be fired at.
func (p *Position) openAmong(squares []battleship.Square) grid.Set {
	var set grid.Set
	for _, square := range squares {
		if square < battleship.Squares {
			set = set.With(int(square))
		}
	}
	return set.And(p.known.open)
}

// top returns the first of the best squares among some, or 0 if there are none.
func (r *ratings) top(among grid.Set) int {
	best, top := 0, -1.0
	for square := range among.All() {
		if r[square] > top {
			best, top = square, r[square]
		}
	}
	return best
}

// against returns a square's rating as a share of another's, at most 1.
func (r *ratings) against(square, other int) float64 {
	if r[square] >= r[other] {
		return 1
	}
	return r[square] / r[other]
}
