package ai

import (
	"math/rand/v2"

	"example.com/warroom/engine/grid"
)

// ratings holds a number for each square; the higher, the better a target.
type ratings [grid.Cells]float64

func (r *ratings) add(squares grid.Set, amount float64) {
	for square := range squares.All() {
		r[square] += amount
	}
}

// randomBest returns the top square among some, choosing at random between equals so
// that there is no fixed path for an opponent to learn.
func (r *ratings) randomBest(among grid.Set, rng *rand.Rand) int {
	const rounding = 1e-9
	top := 0.0
	for square := range among.All() {
		top = max(top, r[square])
	}
	var equals grid.Set
	for square := range among.All() {
		if r[square] >= top*(1-rounding) {
			equals = equals.With(square)
		}
	}
	return equals.Nth(rng.IntN(equals.Len()))
}

// firstBest returns the first of the best squares among some, or 0 if there are none.
func (r *ratings) firstBest(among grid.Set) int {
	best, top := 0, -1.0
	for square := range among.All() {
		if r[square] > top {
			best, top = square, r[square]
		}
	}
	return best
}

// ratio returns a square's rating as a share of another's, at most 1.
func (r *ratings) ratio(square, other int) float64 {
	if r[square] >= r[other] {
		return 1
	}
	return r[square] / r[other]
}
