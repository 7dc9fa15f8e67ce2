package draw

import (
	"cmp"
	"math"
)

// Point is a position or a size, in characters.
type Point struct{ X, Y int }

// Pt returns a Point.
func Pt(x, y int) Point { return Point{x, y} }

// Plus returns the point moved right and down.
func (p Point) Plus(x, y int) Point { return Point{p.X + x, p.Y + y} }

// Towards returns the point a share t of the way from p to q.
func (p Point) Towards(q Point, t float64) Point {
	return p.Plus(int(math.Round(float64(q.X-p.X)*t)), int(math.Round(float64(q.Y-p.Y)*t)))
}

// Clamp returns the value nearest to v from low to high. It returns low for NaN.
func Clamp[T cmp.Ordered](v, low, high T) T {
	if cmp.Less(v, low) {
		return low
	}
	return min(v, high)
}

// Ease starts and ends a movement from 0 to 1 gently.
func Ease(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}
