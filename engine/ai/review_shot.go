package ai

import (
	"math"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

const (
	// goodAim is the aim from which a shot is never a mistake.
	goodAim = 0.7
	// fineAim is the aim from which it is not even a lapse.
	fineAim = 0.9
	// To be a mistake, a shot's chance must also fall short of the best by
	// leastLoss, and by standardErrors times the sampling error.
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
	// a hit or by its value to the search, whichever is higher.
	Aim float64
	// Mistake says what was wrong in at most 50 columns. It is empty unless
	// the shot was poor beyond the sampling error, and broke a step of the method.
	Mistake string
}

// Assess judges the squares of one volley, in their order. A square that cannot
// be fired at, or is given twice, has no chance and no aim.
func (p *Position) Assess(squares []battleship.Square) []Assessment {
	chosen, chances := p.openAmong(squares), (*ratings)(&p.Chances)
	assessments := make([]Assessment, len(squares))
	var fired grid.Set
	for i, target := range squares {
		square, left := int(target), p.known.open.Minus(fired)
		if !left.Has(square) {
			best := chances.firstBest(left)
			assessments[i] = Assessment{Square: target, Best: battleship.Square(best), BestChance: chances[best]}
			continue
		}
		best := chances.alternative(square, chosen, p.known.open)
		a := Assessment{Square: target, Best: battleship.Square(best), Chance: chances[square], BestChance: chances[best]}
		a.Aim = chances.ratio(square, best)
		for _, search := range p.searches {
			a.Aim = max(a.Aim, search.ratio(square, search.alternative(square, chosen, p.known.open)))
		}
		if a.Aim < 1 && !fired.Empty() {
			// A salvo does well to spread out, as if its earlier shots had missed.
			for _, search := range p.searchesAfter(fired) {
				a.Aim = max(a.Aim, search.ratio(square, search.firstBest(left)))
			}
		}
		a.Mistake = p.Explain(a, squares).Reason
		assessments[i], fired = a, fired.With(square)
	}
	return assessments
}

// alternative returns the square that should have been fired at instead of one of
// those chosen for a volley. The worst choice is paired with the best open square
// not chosen, the next worst with the next best, and so on. If a choice is no
// worse than its pair, it is returned itself.
func (r *ratings) alternative(square int, chosen, open grid.Set) int {
	left := open.Minus(chosen)
	for other := range chosen.All() {
		if r[other] < r[square] || r[other] == r[square] && other < square {
			left = left.Without(r.firstBest(left))
		}
	}
	if best := r.firstBest(left); !left.Empty() && r[best] > r[square] {
		return best
	}
	return square
}

// isPoor reports whether a shot was poor beyond the sampling error.
func (p *Position) isPoor(a Assessment) bool {
	if a.Aim >= goodAim {
		return false
	}
	// This bounds the error of the difference between two chances of one sample.
	samplingError := math.Sqrt((a.Chance + a.BestChance) / p.draws)
	return !p.fits.Has(int(a.Square)) || p.draws > 0 && a.BestChance-a.Chance >= max(leastLoss, standardErrors*samplingError)
}
