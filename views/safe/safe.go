// Package safe brings numbers from a caller into range, so that wrong data is drawn without a panic.
package safe

import (
	"cmp"
	"strings"

	"example.com/warroom/engine"
)

// Clamp returns the value nearest to v from low to high. It returns low for NaN.
func Clamp[T cmp.Ordered](v, low, high T) T {
	if cmp.Less(v, low) {
		return low
	}
	return min(v, high)
}

// Seat returns a seat that is safe to use as an index.
func Seat(seat engine.Seat) engine.Seat { return min(seat, engine.Two) }

// Repeat is strings.Repeat for a count that comes from the caller's data. The
// result is never wider than the largest layout.
func Repeat(glyph string, n int) string {
	const widest = 156
	return strings.Repeat(glyph, Clamp(n, 0, widest))
}

// Index returns the nearest index that a list of the given length has, or 0.
func Index(index, length int) int { return Clamp(index, 0, max(length-1, 0)) }
