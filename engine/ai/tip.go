package ai

import (
	"fmt"
	"math"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

// Tip returns a good square that is not yet marked for a salvo, and the reason
// as a lower-case phrase of at most 60 columns. Assess never calls that square
// a mistake. The reason is empty if no square is left.
func (p *Position) Tip(marked []battleship.Square) (battleship.Square, string) {
	taken := p.openAmong(marked)
	left := p.known.open.Minus(taken)
	if left.Empty() {
		return 0, ""
	}
	chances, search := (*ratings)(&p.Chances), p.searches[0]
	likeliest, bestSearch := chances.firstBest(left), search.firstBest(left)
	if p.certain(likeliest) {
		return battleship.Square(likeliest), tipText(certainHit, 100)
	}
	// The player may yet change the squares marked, so the tip is chosen among
	// squares that would be no mistake even without them.
	good, bestFollowUp := grid.Set{}.With(likeliest), 0.0
	for square := range left.All() {
		if p.followsHit(square) {
			bestFollowUp = max(bestFollowUp, chances[square])
		}
	}
	for square := range left.All() {
		if !p.followsHit(square) && chances[square] < bestFollowUp {
			continue // it would leave a wounded ship for a worse chance
		}
		if chances[square] > 0 && max(chances.ratio(square, likeliest), search.ratio(square, bestSearch)) >= goodAim {
			good = good.With(square)
		}
	}
	square := p.searchesAfter(taken)[0].firstBest(good)
	return battleship.Square(square), tipText(p.reason(square, likeliest), percent(p.Chances[square]))
}

func (p *Position) reason(square, likeliest int) string {
	switch {
	case p.Chances[square] == 0:
		return noChance
	case p.certain(square):
		return certainHit
	case p.followsHit(square):
		return followsWound
	case percent(p.Chances[square]) == percent(p.Chances[likeliest]):
		return likeliestSquare
	default:
		return narrowsSearch
	}
}

func (p *Position) certain(square int) bool { return percent(p.Chances[square]) == 100 }

// followsHit reports whether a square is beside a hit, on a ship that may have taken it.
func (p *Position) followsHit(square int) bool {
	return p.wounded.And(p.known.hits.Neighbours()).Has(square)
}

func percent(chance float64) int { return int(math.Round(100 * chance)) }

// The reasons for a tip.
const (
	noChance        = "no square that is left is likely to hit"
	certainHit      = "a ship is all but sure to be there"
	followsWound    = "a wounded ship may lie there"
	likeliestSquare = "no square is likelier"
	narrowsSearch   = "it narrows the search the most"
)

// tipText gives a reason in at most 60 columns, with the square's chance in percent
// unless the reason says it already.
func tipText(reason string, percent int) string {
	if reason == noChance || reason == certainHit {
		return reason
	}
	return fmt.Sprintf("%s: %d%% to hit", reason, percent)
}
