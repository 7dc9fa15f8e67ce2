package ai

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/internal/grid"
)

const (
	// goodAim is the aim from which a shot is never a mistake.
	goodAim = 0.7
	// A mistake also gives up at least leastLoss of a hit, and standardErrors
	// times the sampling error.
	leastLoss      = 0.05
	standardErrors = 4
)

// Assessment compares a shot with the best that could have been chosen.
type Assessment struct {
	// Best is the likeliest square. In a salvo, a shot at one of the likeliest
	// squares is its own Best, and the others share out those that were left.
	Square, Best       battleship.Square
	Chance, BestChance float64
	// Aim is how near the shot came to the best, from 0 to 1, by its chance of
	// a hit or by its value to the search, whichever is kinder.
	Aim float64
	// Mistake says what was wrong in at most 50 columns. It is empty unless
	// the shot was poor beyond the sampling error.
	Mistake string
	// Cost ranks mistakes: it is the part of the best chance that the aim gave
	// up, and 0 if there was no mistake.
	Cost float64
}

// Assess judges the squares of one volley, in their order. A square that cannot
// be fired at, or is given twice, has no chance and no aim.
func (p *Position) Assess(squares []battleship.Square) []Assessment {
	chosen, chances := p.openAmong(squares), (*ratings)(&p.Chances)
	likelier, betterSearch := chances.rivals(chosen, p.known.open), p.search.rivals(chosen, p.known.open)
	assessments := make([]Assessment, len(squares))
	var fired grid.Set
	for i, target := range squares {
		square, left := int(target), p.known.open.Minus(fired)
		if target >= battleship.Squares || !left.Has(square) {
			best := chances.top(left)
			assessments[i] = Assessment{Square: target, Best: battleship.Square(best), BestChance: chances[best]}
			continue
		}
		best := likelier[square]
		a := Assessment{Square: target, Best: battleship.Square(best), Chance: chances[square], BestChance: chances[best]}
		a.Aim = max(chances.against(square, best), p.search.against(square, betterSearch[square]))
		if a.Aim < 1 && !fired.Empty() {
			// A salvo does well to spread out, as if its earlier shots had missed.
			search := p.searchAfter(fired)
			a.Aim = max(a.Aim, search.against(square, search.top(left)))
		}
		a.Mistake = p.mistake(a, chosen)
		if a.Mistake != "" {
			a.Cost = (1 - a.Aim) * a.BestChance
		}
		assessments[i], fired = a, fired.With(square)
	}
	return assessments
}

// rivals gives each chosen square the open one to compare it with: itself if it
// is among the best, and otherwise one of the best that were not chosen.
func (r *ratings) rivals(chosen, open grid.Set) map[int]int {
	byRating := func(a, b int) int { return cmp.Compare(r[b], r[a]) }
	worstFirst := slices.SortedStableFunc(chosen.All(), byRating)
	slices.Reverse(worstFirst)
	rivals, left := make(map[int]int, len(worstFirst)), open.Minus(chosen)
	for _, square := range worstFirst {
		rivals[square] = square
		if best := r.top(left); !left.Empty() && r[best] > r[square] {
			rivals[square], left = best, left.Without(best)
		}
	}
	return rivals
}

// mistake names what was wrong with a shot of a volley, if anything was.
func (p *Position) mistake(a Assessment, volley grid.Set) string {
	if a.Aim >= goodAim {
		return ""
	}
	if !p.fits.Has(int(a.Square)) {
		return fmt.Sprintf("no ship afloat fits at %v", a.Square)
	}
	// This bounds the error of the difference between two chances of one sample.
	samplingError := math.Sqrt((a.Chance + a.BestChance) / p.draws)
	if p.draws == 0 || a.BestChance-a.Chance < max(leastLoss, standardErrors*samplingError) {
		return ""
	}
	switch {
	case p.followsHit(int(a.Best)) && !p.wounds.Meets(volley):
		return fmt.Sprintf("left a wounded ship: %v was %d%% to hit", a.Best, percent(a.BestChance))
	case volley.Len() > 1:
		return fmt.Sprintf("the salvo left out %v, at %d%%", a.Best, percent(a.BestChance))
	default:
		return fmt.Sprintf("the likeliest square was %v, at %d%%", a.Best, percent(a.BestChance))
	}
}
