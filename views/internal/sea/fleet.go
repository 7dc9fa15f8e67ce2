package sea

import (
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/charset"
	"example.com/warroom/views/internal/draw"
	"example.com/warroom/views/internal/layout"
	"example.com/warroom/views/internal/palette"
	"example.com/warroom/views/internal/phrase"
	"example.com/warroom/views/internal/safe"
)

// FleetEntry is one kind of ship in a picture of a fleet.
type FleetEntry struct {
	Class  battleship.Class
	Colour draw.Colour
	hits   []bool // by square; nil if the damage is not known
	sunk   bool
	Note   string
}

// superstructures holds what stands on a ship's deck, by the ship's size.
var superstructures = [...]draw.Sprite{
	1: {"  ", "▗▖"},
	2: {" │  ", "▗█▄─"},
	3: {"  ▖│  ", "─▄██▄─"},
	4: {"   ▄│   ", "─▄▐██▙▄─"},
	5: {"     ▗│   ", "▄▄▄▄▄██▙▄▄"},
}

var conningTower = draw.Sprite{" ┐ ", "▐█▌"}

// ShipProfile draws a ship from the side, three rows high and length long.
func ShipProfile(c draw.Canvas, at draw.Point, class battleship.Class, length int, colour draw.Colour) {
	top, hull := superstructures[safe.Clamp(class.Size, 1, len(superstructures)-1)], "▜"+safe.Repeat("█", length-2)+"▛"
	if class.Name == "Submarine" {
		top, hull = conningTower, "▄▟"+safe.Repeat("█", length-4)+"▙▄"
	}
	c.StampCentred(at, draw.Pt(length, len(top)), top, colour)
	c.Stamp(at.Plus(0, len(top)), draw.Sprite{hull}, colour)
}

// FleetWidth returns the width of a fleet's picture: that of a full board, since
// a small sea may hold the same fleet.
func FleetWidth(p *layout.Page) int { return SizeOf(Board{}, ArtFor(p)).X }

// FleetPicture draws ships in line ahead, each above its name and its note.
func FleetPicture(p *layout.Page, entries []FleetEntry, width int) draw.Block {
	const rows, waterline, longestSquare = 5, 3, 4
	c := draw.NewCanvas(draw.Pt(width, rows), palette.Navy)
	c.Fill(draw.Pt(0, waterline), c.Size, ' ', draw.None, palette.Cobalt)
	// Notes change, so they have no say in where the ships lie.
	slot := func(e FleetEntry, square int) int { return max(e.Class.Size*square, len(e.Class.Name)) }
	spare := func(square int) int {
		left := width
		for _, e := range entries {
			left -= slot(e, square)
		}
		return left
	}
	square := longestSquare
	for square > 2 && spare(square) <= len(entries) {
		square--
	}
	x, gaps := 0, spare(square)
	for i, e := range entries {
		left, room, length := x+gaps*(i+1)/(len(entries)+1), slot(e, square), e.Class.Size*square
		x += room
		if gaps < len(entries) { // the names must be cut
			left, room = i*width/len(entries), width/len(entries)-1
		}
		e.draw(c, draw.Pt(left+(room-length)/2, 0), square)
		name := phrase.Shortened(charset.Redraw(charset.ASCII, engine.PlainText(e.Class.Name)), room)
		c.StampCentred(draw.Pt(left, waterline), draw.Pt(room, 1), draw.Sprite{name}, palette.Foam)
		c.StampCentred(draw.Pt(left, waterline+1), draw.Pt(room, 1), draw.Sprite{e.Note}, palette.Gold)
	}
	return p.Paint(c)
}

// draw draws the ship or its wreck, with square columns to each of its squares.
func (e FleetEntry) draw(c draw.Canvas, at draw.Point, square int) {
	length := e.Class.Size * square
	if e.sunk {
		c.Stamp(at.Plus(0, 2), draw.Sprite{"▄" + strings.Repeat("▓", max(length-2, 0)) + "▄"}, palette.Rust)
		c.Stamp(at.Plus(length/2-1, 0), draw.Sprite{" ░░", "░▞ "}, palette.Pewter) // a fallen mast, and smoke
		return
	}
	ShipProfile(c, at, e.Class, length, e.Colour)
	for i, hit := range e.hits {
		if hit {
			c.Fill(at.Plus(i*square, 2), draw.Pt(square, 1), ' ', draw.None, palette.Ember)
			c.Set(at.Plus(i*square+square/2, 2), '✕', palette.Gold, draw.None)
			c.Stamp(at.Plus(i*square+square/2-1, 0), draw.Sprite{" ▗", "▟▙"}, palette.Flame)
		}
	}
}
