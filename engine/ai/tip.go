package ai

import (
	"fmt"
	"math"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/internal/grid"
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
	likeliest, bestSearch := chances.top(left), search.top(left)
	if p.certain(likeliest) {
		return battleship.Square(likeliest), p.reason(likeliest, likeliest)
	}
	// Only squares that are good by themselves will do, because the rest of
	// the salvo may yet change.
	good, wounded := grid.Set{}.With(likeliest), 0.0
	for square := range left.All() {
		if p.followsHit(square) {
			wounded = max(wounded, chances[square])
		}
	}
	for square := range left.All() {
		if !p.followsHit(square) && chances[square] < wounded {
			continue // it would leave a wounded ship for a worse chance
		}
		if chances[square] > 0 && max(chances.against(square, likeliest), search.against(square, bestSearch)) >= goodAim {
			good = good.With(square)
		}
	}
	square := p.searchesAfter(taken)[0].top(good)
	return battleship.Square(square), p.reason(square, likeliest)
}

func (p *Position) reason(square, likeliest int) string {
	chance := percent(p.Chances[square])
	switch {
	case p.Chances[square] == 0:
		return "no square that is left is likely to hit"
	case p.certain(square):
		return "a ship is all but sure to be there"
	case p.followsHit(square):
		return fmt.Sprintf("a wounded ship may lie there: %d%% to hit", chance)
	case chance == percent(p.Chances[likeliest]):
		return fmt.Sprintf("no square is likelier: %d%% to hit", chance)
	default:
		return fmt.Sprintf("it narrows the search the most: %d%% to hit", chance)
	}
}

func (p *Position) certain(square int) bool { return percent(p.Chances[square]) == 100 }

// followsHit reports whether a square is beside a hit, on a ship that may have taken it.
func (p *Position) followsHit(square int) bool {
	return p.wounds.And(p.known.hits.Neighbours()).Has(square)
}

func percent(chance float64) int { return int(math.Round(100 * chance)) }
