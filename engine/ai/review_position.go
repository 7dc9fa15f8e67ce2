package ai

import (
	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

// reviewWork is how many ships are laid at random to find the chances of one
// position. It counts ships, not layouts, so that a large fleet takes no longer.
const reviewWork = 25_000

// Position is a sea as its shooter knew it before a volley. Its methods do not
// change it, and always give the same answer.
type Position struct {
	// Chances gives each unfired square's chance of holding a ship.
	Chances [battleship.Squares]float64

	side        int
	hiding      Hiding
	lastShip    string // the name of the only ship afloat, if it is short enough to say
	known       knowledge
	assumptions []*spotOdds // what the shooter may assume of the fleet; Chances uses the first
	draws       float64     // the effective sample size of Chances, which sets their error
	searches    []*ratings  // for each assumption, the squares as rateSearch rates them
	fits        grid.Set    // the squares where some ship afloat fits, ignoring the others
	wounded     grid.Set    // those where a ship that has been hit could lie
	searched    grid.Set    // the misses that a pattern of search should keep away from
	needed      grid.Set    // the squares that proved to sink a ship or to follow one up, which are never blamed
}

// Study works out where the ships afloat may be, from what the shooter knows
// of the sea and of how the fleet was hidden.
func Study(rules battleship.Rules, sea battleship.Sea, hiding Hiding) *Position {
	return newPosition(rules, sea, hiding, hiding.assumptions(rules.Side()), reviewWork)
}

func newPosition(rules battleship.Rules, sea battleship.Sea, hiding Hiding, assumptions []*spotOdds, work int) *Position {
	p := &Position{side: rules.Side(), hiding: hiding, known: newKnowledge(rules, sea), assumptions: assumptions}
	if afloat := sea.Afloat(rules); len(afloat) == 1 && len(afloat[0].Name) <= shipWidth {
		p.lastShip = engine.PlainText(afloat[0].Name)
	}
	// Seeding by the open squares gives one position the same chances every time,
	// and different positions independent errors, which cancel out over a game.
	var seed engine.Seed
	for square := range p.known.open.All() {
		seed = 101*seed + engine.Seed(square)
	}
	chances, draws := p.known.sampleChances(assumptions[0], work/max(len(sea.Afloat(rules)), 3), seed.Rand())
	p.Chances, p.draws = *chances, draws
	p.fits, p.wounded = p.known.spotsThrough(p.known.open), p.known.spotsThrough(p.known.hits)
	p.searches = p.searchesAfter(grid.Set{})
	p.searched = grid.Where(func(row, col int) bool { return sea.Marks[battleship.At(row, col)] == battleship.Miss })
	return p
}

// searchesAfter rates the squares for the next shot of a salvo, once for each
// assumption, as if the shots at the squares fired had missed.
func (p *Position) searchesAfter(fired grid.Set) []*ratings {
	k, rng := p.known, engine.Seed(0).Rand()
	for square := range fired.All() {
		k = k.assumingMiss(square, rng)
	}
	searches := make([]*ratings, len(p.assumptions))
	for i, assumed := range p.assumptions {
		searches[i], _, _ = k.rateSearch(assumed, rng)
	}
	return searches
}

// openAmong returns those of the squares that can be fired at.
func (p *Position) openAmong(squares []battleship.Square) grid.Set {
	var set grid.Set
	for _, square := range squares {
		set = set.With(int(square))
	}
	return set.And(p.known.open)
}
