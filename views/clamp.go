package views

import (
	"cmp"
	"strings"

	"example.com/warroom/engine"
)

// clamp returns the value nearest to v from low to high. It returns low for NaN.
func clamp[T cmp.Ordered](v, low, high T) T {
	if cmp.Less(v, low) {
		return low
	}
	return min(v, high)
}

// clampSeat returns a seat that is safe to use as an index.
func clampSeat(seat engine.Seat) engine.Seat { return min(seat, engine.Two) }

// repeat is strings.Repeat for a count that comes from the caller's data. The
// result is never wider than the largest layout.
func repeat(glyph string, n int) string {
	return strings.Repeat(glyph, clamp(n, 0, layoutSizes[huge].X))
}

// within returns the nearest index that a list of the given length has, or 0.
func within(index, length int) int { return clamp(index, 0, max(length-1, 0)) }
