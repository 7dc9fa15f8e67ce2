// Package grid does the geometry of a 10×10 sea on bit sets, which is what
// makes drawing fleets and counting layouts quick.
package grid

import (
	"iter"
	"math/bits"
)

// The dimensions of a sea. Square n is in row n/Side and column n%Side.
const (
	Side  = 10
	Cells = Side * Side
)

// Set is a set of squares.
type Set struct{ lo, hi uint64 }

// Where returns the squares whose row and column satisfy keep.
func Where(keep func(row, col int) bool) Set {
	var s Set
	for n := range Cells {
		if keep(n/Side, n%Side) {
			s = s.With(n)
		}
	}
	return s
}

// With returns s with square n added.
func (s Set) With(n int) Set {
	if n < 64 {
		s.lo |= 1 << (n & 63)
	} else {
		s.hi |= 1 << (n & 63)
	}
	return s
}

// Without returns s with square n taken out.
func (s Set) Without(n int) Set { return s.Minus(Set{}.With(n)) }

// Has reports whether square n is in s.
func (s Set) Has(n int) bool {
	word := s.lo
	if n >= 64 {
		word = s.hi
	}
	return word>>(n&63)&1 != 0
}

// Or returns the squares in either set.
func (s Set) Or(t Set) Set { return Set{s.lo | t.lo, s.hi | t.hi} }

// And returns the squares in both sets.
func (s Set) And(t Set) Set { return Set{s.lo & t.lo, s.hi & t.hi} }

// Minus returns the squares of s that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.lo &^ t.lo, s.hi &^ t.hi} }

// Meets reports whether the sets share a square.
func (s Set) Meets(t Set) bool { return s.lo&t.lo|s.hi&t.hi != 0 }

// Empty reports whether s has no squares.
func (s Set) Empty() bool { return s.lo|s.hi == 0 }

// Len counts the squares of s.
func (s Set) Len() int { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// First returns the lowest square of a set that is not empty.
func (s Set) First() int {
	if s.lo != 0 {
		return bits.TrailingZeros64(s.lo)
	}
	return 64 + bits.TrailingZeros64(s.hi)
}

// Nth returns the square of s that has n others before it.
func (s Set) Nth(n int) int {
	word, base := s.lo, 0
	if low := bits.OnesCount64(s.lo); n >= low {
		word, base, n = s.hi, 64, n-low
	}
	for range n {
		word &= word - 1
	}
	return base + bits.TrailingZeros64(word)
}

// All yields the squares of s in order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for word := s.lo; word != 0; word &= word - 1 {
			if !yield(bits.TrailingZeros64(word)) {
				return
			}
		}
		for word := s.hi; word != 0; word &= word - 1 {
			if !yield(64 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

var (
	everywhere     = Where(func(_, _ int) bool { return true })
	notFirstColumn = Where(func(_, col int) bool { return col > 0 })
	notLastColumn  = Where(func(_, col int) bool { return col < Side-1 })
)

// shiftDown and shiftUp subtract n from, or add n to, every square's number.
func (s Set) shiftDown(n uint) Set { return Set{s.lo>>n | s.hi<<(64-n), s.hi >> n} }
func (s Set) shiftUp(n uint) Set   { return Set{s.lo << n, s.hi<<n | s.lo>>(64-n)} }

// Neighbours returns the squares that share a side with a square of s.
func (s Set) Neighbours() Set {
	sideways := s.shiftDown(1).And(notLastColumn).Or(s.shiftUp(1).And(notFirstColumn))
	return sideways.Or(s.shiftDown(Side)).Or(s.shiftUp(Side)).And(everywhere)
}

// Heads returns the heads of the horizontal and the vertical spots of a length
// that lie wholly in s.
func (s Set) Heads(length int) (across, down Set) {
	if length == 1 {
		return s, Set{}
	}
	across, down = s, s
	for range length - 1 {
		across, down = s.And(across.shiftDown(1)).And(notLastColumn), s.And(down.shiftDown(Side))
	}
	return across, down
}

// CountSpots counts the spots of a length that lie wholly in s.
func (s Set) CountSpots(length int) int {
	across, down := s.Heads(length)
	return across.Len() + down.Len()
}

// Padded returns s with the squares to the right of, below and diagonally below
// its own. s must be clear of the grid's last row and column.
func (s Set) Padded() Set {
	wide := s.Or(s.shiftUp(1))
	return wide.Or(wide.shiftUp(Side))
}
