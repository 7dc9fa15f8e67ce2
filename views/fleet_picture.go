package views

import (
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// fleetEntry is one kind of ship in a picture of a fleet.
type fleetEntry struct {
	class  battleship.Class
	colour draw.Colour
	hits   []bool // by square; nil if the damage is not known
	sunk   bool
	note   string
}

// upperworks holds what stands on a ship's deck, by the ship's size.
var upperworks = [...]draw.Sprite{
	1: {"  ", "▗▖"},
	2: {" │  ", "▗█▄─"},
	3: {"  ▖│  ", "─▄██▄─"},
	4: {"   ▄│   ", "─▄▐██▙▄─"},
	5: {"     ▗│   ", "▄▄▄▄▄██▙▄▄"},
}

var conningTower = draw.Sprite{" ┐ ", "▐█▌"}

// shipProfile draws a ship from the side, three rows high and length long.
func shipProfile(c draw.Canvas, at draw.Point, class battleship.Class, length int, colour draw.Colour) {
	top, hull := upperworks[clamp(class.Size, 1, len(upperworks)-1)], "▜"+repeat("█", length-2)+"▛"
	if class.Name == "Submarine" {
		top, hull = conningTower, "▄▟"+repeat("█", length-4)+"▙▄"
	}
	c.StampCentred(at, draw.Pt(length, len(top)), top, colour)
	c.Stamp(at.Plus(0, len(top)), draw.Sprite{hull}, colour)
}

// fleetWidth returns the width of a fleet's picture: that of a full board, since
// a small sea may hold the same fleet.
func (p Page) fleetWidth() int { return Board{}.size(p.squareArt()).X }

// fleetPicture draws ships in line ahead, each above its name and its note.
func (t *Theme) fleetPicture(entries []fleetEntry, width int) draw.Block {
	const rows, waterline, longestSquare = 5, 3, 4
	c := draw.NewCanvas(draw.Pt(width, rows), deep)
	c.Fill(draw.Pt(0, waterline), c.Size, ' ', none, cobalt)
	// Notes change, so they have no say in where the ships lie.
	slot := func(e fleetEntry, square int) int { return max(e.class.Size*square, len(e.class.Name)) }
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
		left, room, length := x+gaps*(i+1)/(len(entries)+1), slot(e, square), e.class.Size*square
		x += room
		if gaps < len(entries) { // the names must be cut
			left, room = i*width/len(entries), width/len(entries)-1
		}
		e.draw(c, draw.Pt(left+(room-length)/2, 0), square)
		name := shortened(ASCII.redraw(engine.PlainText(e.class.Name)), room)
		c.StampCentred(draw.Pt(left, waterline), draw.Pt(room, 1), draw.Sprite{name}, foam)
		c.StampCentred(draw.Pt(left, waterline+1), draw.Pt(room, 1), draw.Sprite{e.note}, gold)
	}
	return t.paint(c)
}

// draw draws the ship or its wreck, with square columns to each of its squares.
func (e fleetEntry) draw(c draw.Canvas, at draw.Point, square int) {
	length := e.class.Size * square
	if e.sunk {
		c.Stamp(at.Plus(0, 2), draw.Sprite{"▄" + strings.Repeat("▓", max(length-2, 0)) + "▄"}, rust)
		c.Stamp(at.Plus(length/2-1, 0), draw.Sprite{" ░░", "░▞ "}, pewter) // a fallen mast, and smoke
		return
	}
	shipProfile(c, at, e.class, length, e.colour)
	for i, hit := range e.hits {
		if hit {
			c.Fill(at.Plus(i*square, 2), draw.Pt(square, 1), ' ', none, ember)
			c.Set(at.Plus(i*square+square/2, 2), '✕', gold, none)
			c.Stamp(at.Plus(i*square+square/2-1, 0), draw.Sprite{" ▗", "▟▙"}, flame)
		}
	}
}

// seatColours are the players' colours in pictures.
var seatColours = [2]draw.Colour{lagoon, coral}
