package ai

import "example.com/warroom/engine/grid"

// zone says where a ship lies in relation to the rim.
type zone uint8

const (
	alongRim zone = iota
	touchingRim
	inside
	zones
)

func zoneOf(sea *grid.Sea, spot *grid.Spot) zone {
	switch {
	case spot.Hull.Minus(sea.Rim).Empty():
		return alongRim
	case spot.Hull.Meets(sea.Rim):
		return touchingRim
	default:
		return inside
	}
}

// place describes a spot on a sea in the terms that habits are made of.
type place struct {
	side int
	spot *grid.Spot
}

// margins returns how many lines lie between the ship and each edge of the sea.
func (p place) margins() (above, below, left, right int) {
	rows, cols := 1, p.spot.Length
	if p.spot.Vertical {
		rows, cols = cols, rows
	}
	above, left = p.spot.Head/grid.Side, p.spot.Head%grid.Side
	return above, p.side - above - rows, left, p.side - left - cols
}

// top, bottom, left and right report whether the ship is wholly in that half.
func (p place) top() bool    { _, below, _, _ := p.margins(); return below >= p.side/2 }
func (p place) bottom() bool { above, _, _, _ := p.margins(); return above >= p.side/2 }
func (p place) left() bool   { _, _, _, right := p.margins(); return right >= p.side/2 }
func (p place) right() bool  { _, _, left, _ := p.margins(); return left >= p.side/2 }

func (p place) nearCorner() bool {
	above, below, left, right := p.margins()
	return max(min(above, below), min(left, right)) <= 1
}

// A trait sorts the places on a sea into kinds, numbered below traitKinds.
type trait func(place) int

const traitKinds = grid.Cells

// orientation is 1 for an upright ship and 0 for one that lies across.
func (p place) orientation() int {
	if p.spot.Vertical {
		return 1
	}
	return 0
}

// depth is 0 for a ship along the rim, 1 for one that touches it, and so on inwards.
func (p place) depth() int {
	above, below, left, right := p.margins()
	if zoneOf(grid.SeaOf(p.side), p.spot) == alongRim {
		return 0
	}
	return 1 + min(above, below, left, right)
}

// line is the row or column that the ship lies along.
func (p place) line() int {
	above, _, left, _ := p.margins()
	if p.spot.Vertical {
		return grid.Side + left
	}
	return above
}

// region is the ninth of the sea that holds the middle of the ship.
func (p place) region() int {
	above, below, left, right := p.margins()
	third := func(before, after int) int { return 3 * (p.side + before - after) / (2 * p.side) }
	return 3*third(above, below) + third(left, right)
}

// mirrored is the same for places that are turns or reflections of each other.
func (p place) mirrored() int {
	above, below, left, right := p.margins()
	beside, ahead := min(above, below), min(left, right)
	if p.spot.Vertical || p.spot.Length == 1 && ahead < beside {
		beside, ahead = ahead, beside
	}
	return beside*grid.Side + ahead
}
