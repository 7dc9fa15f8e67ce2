package views

import "example.com/warroom/engine/battleship"

// Frame is a whole screen, ready for the terminal.
type Frame struct {
	text  string
	zones []zone
}

// String returns the frame's text. It is never larger than the window.
func (f Frame) String() string { return f.text }

// TargetKind says what sort of thing a Target is.
type TargetKind uint8

// The things that the mouse can point at.
const (
	Nothing  TargetKind = iota
	OnSquare            // Square, on the board in use
	OnItem              // Item, the index of a row or button
	OnOption            // Option, among those of row Item
)

// Target is what lies under the mouse.
type Target struct {
	Kind         TargetKind
	Square       battleship.Square
	Item, Option int
}

// zone is a rectangle that leads to a target. That of a board covers all its
// squares.
type zone struct {
	at, size point
	target   Target
}

// At returns what lies at a column and row of the window.
func (f Frame) At(x, y int) Target {
	for _, z := range f.zones {
		x, y := x-z.at.x, y-z.at.y
		if x < 0 || y < 0 || x >= z.size.x || y >= z.size.y {
			continue
		}
		if z.target.Kind == OnSquare {
			z.target.Square = battleship.At(y*battleship.Side/z.size.y, x*battleship.Side/z.size.x)
		}
		return z.target
	}
	return Target{}
}
