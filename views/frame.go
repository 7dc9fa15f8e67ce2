package views

import (
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// Frame is a whole screen, ready for the terminal.
type Frame struct {
	text  string
	zones []draw.Zone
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

// zone returns the target as package draw carries it. The zone of a board
// covers all its squares.
func (t Target) zone() draw.Target {
	return draw.Target{Kind: uint8(t.Kind), Item: t.Item, Option: t.Option}
}

// At returns what lies at a column and row of the window.
func (f Frame) At(x, y int) Target {
	for _, z := range f.zones {
		x, y := x-z.At.X, y-z.At.Y
		if x < 0 || y < 0 || x >= z.Size.X || y >= z.Size.Y {
			continue
		}
		target := Target{Kind: TargetKind(z.Target.Kind), Item: z.Target.Item, Option: z.Target.Option}
		if target.Kind == OnSquare {
			target.Square = battleship.At(y*battleship.Side/z.Size.Y, x*battleship.Side/z.Size.X)
		}
		return target
	}
	return Target{}
}
