package battleship

import "example.com/warroom/engine/grid"

// Class is a kind of ship.
type Class struct {
	Name string `json:"name"`
	Size int    `json:"size"`
}

// Orientation is the way that a ship runs from its head.
type Orientation uint8

// Horizontal ships run right and vertical ships run down.
const (
	Horizontal Orientation = iota
	Vertical
)

// Turned returns the other orientation.
func (o Orientation) Turned() Orientation { return o ^ 1 }

// String returns "horizontal" or "vertical".
func (o Orientation) String() string {
	if o == Vertical {
		return "vertical"
	}
	return "horizontal"
}

// Ship is a ship in its place.
type Ship struct {
	Class
	Head        Square
	Orientation Orientation
}

// Fleet is one player's ships, in the order that the rules list them.
type Fleet []Ship

// Squares lists the squares under the ship from its head, as far as the edge.
func (s Ship) Squares() []Square {
	step, room := 1, Side-s.Head.Col()
	if s.Orientation == Vertical {
		step, room = Side, Side-s.Head.Row()
	}
	squares := make([]Square, min(s.Size, room))
	for i := range squares {
		squares[i] = s.Head + Square(i*step)
	}
	return squares
}

// Nudge returns the ship moved back just far enough to lie wholly on the sea.
func (r Rules) Nudge(s Ship) Ship {
	row, col := s.Head.Row(), s.Head.Col()
	if s.Orientation == Vertical {
		row = min(row, r.Side()-s.Size)
	} else {
		col = min(col, r.Side()-s.Size)
	}
	s.Head = r.At(row, col)
	return s
}

// Spot returns the place of a ship that lies wholly on the sea.
func (s Ship) Spot() *grid.Spot {
	return grid.Find(s.Size, int(s.Head), s.Orientation == Vertical)
}

// ShipOn returns a ship of a class on a spot.
func ShipOn(class Class, spot *grid.Spot) Ship {
	ship := Ship{Class: class, Head: Square(spot.Head)}
	if spot.Vertical {
		ship.Orientation = Vertical
	}
	return ship
}
