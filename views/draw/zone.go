package draw

import (
	"slices"

	"example.com/warroom/engine/battleship"
)

// TargetKind says what sort of thing a Target is.
type TargetKind uint8

// The things that the mouse can point at.
const (
	Nothing  TargetKind = iota
	OnSquare            // Square, on the board in use
	OnItem              // Item, the index of a row or button
	OnOption            // Option, among those of row Item
	OnKey               // Key, which a click stands for
	InFocus             // the place in focus, whose zone has no size, so that nothing points at it
)

// Target is what lies under the mouse.
type Target struct {
	Kind         TargetKind
	Square       battleship.Square
	Item, Option int
	Key          string // as a key.Binding names it
}

// Item returns the target of a row or a button.
func Item(index int) Target { return Target{Kind: OnItem, Item: index} }

// Zone is a rectangle of a Block that can be clicked. The zone of a board covers
// all its squares, and its target's Item is the number along each side.
type Zone struct {
	At, Size Point
	Target   Target
}

// LeadsTo makes the whole block a zone.
func (b Block) LeadsTo(target Target) Block { return b.WithZone(Zone{Size: b.Size, Target: target}) }

// WithZone returns the block with one more zone.
func (b Block) WithZone(zone Zone) Block {
	b.Zones = append(slices.Clip(b.Zones), zone)
	return b
}

func (b *Block) adoptZones(child Block, at Point) {
	b.Zones = slices.Grow(b.Zones, len(child.Zones))
	for _, z := range child.Zones {
		z.At = z.At.Plus(at.X, at.Y)
		b.Zones = append(b.Zones, z)
	}
}

// FocusAt marks a point of the block as the place in focus.
func FocusAt(b Block, at Point) Block { return b.WithZone(Zone{At: at, Target: Target{Kind: InFocus}}) }

// ClickPresses makes a click on a block stand for a key, unless the key is "".
func ClickPresses(b Block, key string) Block {
	if key == "" {
		return b
	}
	return b.LeadsTo(Target{Kind: OnKey, Key: key})
}
