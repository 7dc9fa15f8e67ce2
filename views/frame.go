package views

import (
	"math"

	"github.com/charmbracelet/bubbles/key"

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
	OnKey               // Key, which a click stands for
)

// inFocus is the kind of the zone that marks the place in focus. The zone has
// no size, so nothing points at it.
const inFocus = math.MaxUint8

// Target is what lies under the mouse.
type Target struct {
	Kind         TargetKind
	Square       battleship.Square
	Item, Option int
	Key          string // as a key.Binding names it
}

// zone returns the target as package draw carries it. The zone of a board
// covers all its squares, and its Item is the number along each side.
func (t Target) zone() draw.Target {
	return draw.Target{Kind: uint8(t.Kind), Item: t.Item, Option: t.Option, Key: t.Key}
}

// focusAt marks a point of a block as the place in focus.
func focusAt(b draw.Block, at draw.Point) draw.Block {
	return b.WithZone(draw.Zone{At: at, Target: draw.Target{Kind: inFocus}})
}

// pressing makes a click on a block stand for a key, unless the key is "".
func pressing(b draw.Block, name string) draw.Block {
	if name == "" {
		return b
	}
	return b.LeadsTo(Target{Kind: OnKey, Key: name}.zone())
}

// firstKey returns the key that a click on a binding stands for.
func firstKey(binding key.Binding) string {
	if len(binding.Keys()) == 0 {
		return ""
	}
	return binding.Keys()[0]
}

// Cursor returns the column and row of the place in focus, where the terminal's
// own cursor belongs. With nothing in focus it is the top left corner.
func (f Frame) Cursor() (x, y int) {
	for _, z := range f.zones {
		if z.Target.Kind == inFocus {
			return z.At.X, z.At.Y
		}
	}
	return 0, 0
}

// At returns what lies at a column and row of the window.
func (f Frame) At(x, y int) Target {
	for _, z := range f.zones {
		x, y := x-z.At.X, y-z.At.Y
		if x < 0 || y < 0 || x >= z.Size.X || y >= z.Size.Y {
			continue
		}
		target := Target{Kind: TargetKind(z.Target.Kind), Item: z.Target.Item, Option: z.Target.Option, Key: z.Target.Key}
		if target.Kind == OnSquare {
			side := z.Target.Item
			return Target{Kind: OnSquare, Square: battleship.At(y*side/z.Size.Y, x*side/z.Size.X)}
		}
		return target
	}
	return Target{}
}
