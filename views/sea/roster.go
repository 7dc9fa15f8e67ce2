package sea

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/display"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// rosterRows is the height of a roster: up to six kinds of ship in two columns.
const rosterRows = 3

// Kind is a class of ship, with how many a fleet has and how many of them are left.
type Kind struct {
	battleship.Class
	Total, Left int
}

// Kinds counts each class in a fleet, and among the ships left afloat or to place.
func Kinds(fleet, left []battleship.Class) []Kind {
	kinds := make([]Kind, 0, len(fleet))
	for _, class := range slices.Compact(slices.Clone(fleet)) {
		kinds = append(kinds, Kind{class, countOf(fleet, class), countOf(left, class)})
	}
	return kinds
}

func countOf[T comparable](all []T, wanted T) (n int) {
	for _, each := range all {
		if each == wanted {
			n++
		}
	}
	return n
}

// Afloat gives the lengths afloat for a board's border, in the fullest wording that fits in width.
func Afloat(rules battleship.Rules, b Board, width int) string {
	ships := b.Sea.Afloat(rules)
	count, spaced := fmt.Sprintf("%d afloat", len(ships)), battleship.FormatFleet(ships, " ")
	if len(ships) == 0 {
		return count
	}
	packed := strings.ReplaceAll(spaced, " ", "")
	return draw.FirstFitting(width, count+": "+spaced, "afloat "+spaced, count+" "+packed, spaced, packed)
}

// Roster lists what is afloat on a board, kind by kind. Damage shows only on
// ships that the board itself shows.
func Roster(p *layout.Page, rules battleship.Rules, b Board, width int) draw.Block {
	lines, kinds := make([]string, rosterRows), Kinds(rules.Fleet, b.Sea.Afloat(rules))
	for i, kind := range kinds {
		entry := kind.Name + " "
		if kind.Left == 0 {
			entry = p.Faint.Render(entry + "sunk")
		} else {
			entry += hullText(p, kind, b, " ×")
		}
		lines[i/2] += draw.Padded(entry, width/2)
	}
	return draw.Text(lines...).AtLeast(width/2*2, 0)
}

// LargeRoster is a roster that draws each kind of ship.
func LargeRoster(p *layout.Page, rules battleship.Rules, b Board, width int) draw.Block {
	var entries []FleetEntry
	for _, kind := range Kinds(rules.Fleet, b.Sea.Afloat(rules)) {
		e := FleetEntry{Class: kind.Class, Colour: draw.Steel, Note: ansi.Strip(hullText(p, kind, b, " ×"))}
		switch {
		case kind.Left == 0:
			e.sunk, e.Note = true, "sunk"
		case kind.Total == 1:
			e.hits = hitsOn(kind.Class, b)
		}
		entries = append(entries, e)
	}
	return FleetPicture(p, entries, width)
}

// SmallRoster is a roster if the area holds one, and otherwise a line of hulls.
func SmallRoster(p *layout.Page, rules battleship.Rules, b Board, area draw.Point) draw.Block {
	const namesWidth = 34
	if area.X >= namesWidth && area.Y >= rosterRows {
		return Roster(p, rules, b, area.X)
	}
	var hulls []string
	for _, kind := range Kinds(rules.Fleet, b.Sea.Afloat(rules)) {
		hulls = append(hulls, hullText(p, kind, b, "×"))
	}
	return draw.Text(draw.Shortened(strings.Join(hulls, " "), area.X))
}

// hullText draws a kind of ship as a glyph for each square. If the fleet has
// several, the sign times and the number left follow.
func hullText(p *layout.Page, kind Kind, b Board, times string) string {
	hits, owner := hitsOn(kind.Class, b), p.Seat[b.Owner]
	switch {
	case kind.Left == 0:
		return p.Faint.Render(strings.Repeat("▓", kind.Size))
	case kind.Total > 1:
		return owner.Render(strings.Repeat("■", kind.Size)) + times + fmt.Sprint(kind.Left)
	case hits == nil:
		return owner.Render(strings.Repeat("■", kind.Size))
	}
	var hull strings.Builder
	for _, hit := range hits {
		if hit {
			hull.WriteString(p.Alert.Render("✕"))
		} else {
			hull.WriteString(owner.Render("■"))
		}
	}
	return hull.String()
}

// hitsOn reports which squares of a ship are hit, or nil if the board hides it.
func hitsOn(class battleship.Class, b Board) (hits []bool) {
	if i := slices.IndexFunc(b.Ships, func(ship battleship.Ship) bool { return ship.Class == class }); i >= 0 {
		for _, square := range b.Ships[i].Squares() {
			hits = append(hits, b.Sea.Marks[square] == battleship.Hit)
		}
	}
	return hits
}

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
	top, hull := superstructures[class.Size], "▜"+strings.Repeat("█", length-2)+"▛"
	if class.Name == "Submarine" {
		top, hull = conningTower, "▄▟"+strings.Repeat("█", max(length-4, 0))+"▙▄"
	}
	c.StampCentred(at, draw.Pt(length, len(top)), top, colour)
	c.Stamp(at.Plus(0, len(top)), draw.Sprite{hull}, colour)
}

// FleetWidth returns the width of a fleet's picture: that of a full board, since
// a small sea may hold the same fleet.
func FleetWidth(p *layout.Page) int { return SizeOf(Board{}, ArtFor(p)).X }

// FleetPicture draws ships in a row, each above its name and its note.
func FleetPicture(p *layout.Page, entries []FleetEntry, width int) draw.Block {
	const rows, waterline, longestSquare = 5, 3, 4
	c := draw.NewCanvas(draw.Pt(width, rows), draw.Navy)
	c.Fill(draw.Pt(0, waterline), c.Size, ' ', draw.None, draw.Cobalt)
	// A slot ignores the width of the note, so that ships stay put when notes change.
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
		name := draw.Shortened(draw.Redraw(display.ASCII, engine.PlainText(e.Class.Name)), room)
		c.StampCentred(draw.Pt(left, waterline), draw.Pt(room, 1), draw.Sprite{name}, draw.Foam)
		c.StampCentred(draw.Pt(left, waterline+1), draw.Pt(room, 1), draw.Sprite{e.Note}, draw.Gold)
	}
	return p.Paint(c)
}

// draw draws the ship or its wreck, with square columns to each of its squares.
func (e FleetEntry) draw(c draw.Canvas, at draw.Point, square int) {
	length := e.Class.Size * square
	if e.sunk {
		c.Stamp(at.Plus(0, 2), draw.Sprite{"▄" + strings.Repeat("▓", length-2) + "▄"}, draw.Rust)
		c.Stamp(at.Plus(length/2-1, 0), draw.Sprite{" ░░", "░▞ "}, draw.Pewter) // a fallen mast, and smoke
		return
	}
	ShipProfile(c, at, e.Class, length, e.Colour)
	for i, hit := range e.hits {
		if hit {
			c.Fill(at.Plus(i*square, 2), draw.Pt(square, 1), ' ', draw.None, draw.Ember)
			c.Set(at.Plus(i*square+square/2, 2), '✕', draw.Gold, draw.None)
			c.Stamp(at.Plus(i*square+square/2-1, 0), draw.Sprite{" ▗", "▟▙"}, draw.Flame)
		}
	}
}
