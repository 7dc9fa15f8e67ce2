package sea

import (
	"slices"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/draw"
)

// shipLook is how one state of a ship is drawn.
type shipLook struct {
	glyph      rune        // tells the state without colour
	hull, deck draw.Colour // with no colour given, a hull has those of its class
}

var (
	afloat    = shipLook{'■', draw.None, draw.Slate}
	wrecked   = shipLook{'▓', draw.Scorched, draw.Charred}
	placeable = shipLook{'□', draw.Lagoon, draw.Cobalt}
	blocked   = shipLook{'!', draw.Coral, draw.Plum}
)

// wreckColours are taken in turn, so that wrecks that touch can be told apart.
var wreckColours = [...]draw.Colour{draw.Scorched, draw.Smoke, draw.Ochre, draw.Mauve, draw.Moss}

// tint returns the colour that a pixel of a ship has in this state.
func (l shipLook) tint(pixel hullPixel) draw.Colour {
	switch dark := pixel.colour == draw.Slate || pixel.colour == draw.Coal; {
	case l.hull == draw.None:
		return pixel.colour
	case pixel.colour == draw.Waterline:
		return draw.Waterline
	case dark:
		return l.deck
	case l.glyph != wrecked.glyph:
		return l.hull
	case (pixel.along+pixel.across)%7 >= 4: // the sea washes over it in bands
		return draw.Drowned
	case pixel.colour == draw.Foam:
		return draw.Ember
	default:
		return l.hull
	}
}

// ship draws a ship in one of its states.
func (s picture) ship(ship battleship.Ship, look shipLook) {
	for _, square := range ship.Squares() {
		s.fill(square, s.water(square))
	}
	switch {
	case s.inPixels():
		s.eachHullPixel(ship, func(at draw.Point, _ int, pixel hullPixel) { s.SetPixel(at, look.tint(pixel)) })
		return
	case look.hull == draw.None:
		look.hull = hullClasses[hullIndex(ship.Class)].colour
	case look.glyph == wrecked.glyph && !s.shaded:
		look.hull = draw.Rust // a dark hull would vanish against the sea
	}
	if s.art.size.Y > 1 {
		s.silhouette(ship, look)
		return
	}
	for i, square := range ship.Squares() {
		s.drawSection(ship, i, square, look)
	}
}

// silhouette draws the shape of a large ship in one colour, filled with its glyph.
func (s picture) silhouette(ship battleship.Ship, look shipLook) {
	if look.glyph == afloat.glyph {
		look.glyph = '█'
	}
	s.eachHullPixel(ship, func(at draw.Point, _ int, pixel hullPixel) {
		// The last row is left empty, to part ships that lie side by side. Guns
		// and funnels are holes, except in ASCII, where they would break the hull up.
		hole := pixel.colour == draw.Coal && look.glyph == '█' && !s.ascii
		if pixel.colour == draw.Waterline || pixel.across == 2*s.art.size.Y-1 || hole {
			return
		}
		cell, glyph := draw.Pt(at.X, at.Y/2), [2]rune{'▀', '▄'}[at.Y%2]
		if s.At(cell).Glyph != ' ' {
			glyph = look.glyph
		}
		s.Set(cell, glyph, look.hull, draw.None)
	})
}

// drawSection draws the part of a small ship that lies in its ith square.
func (s picture) drawSection(ship battleship.Ship, i int, square battleship.Square, look shipLook) {
	middle := s.middle(square)
	if !s.shaded {
		s.fill(square, look.hull)
		s.Set(middle, look.glyph, look.deck, draw.None)
		return
	}
	sides, first, last := [2]rune{'─', '─'}, i == 0, i == ship.Size-1
	switch vertical := ship.Orientation == battleship.Vertical && ship.Size > 1; {
	case vertical && first:
		sides = [2]rune{'▗', '▖'}
	case vertical && last:
		sides = [2]rune{'▝', '▘'}
	case vertical:
		sides = [2]rune{'▐', '▌'}
	case first && last:
		sides = [2]rune{'◄', '▌'}
	case first:
		sides[0] = '◄'
	case last:
		sides[1] = '▌'
	}
	s.Set(middle, look.glyph, look.deck, look.hull)
	if look.glyph == wrecked.glyph { // the shaded glyph is mostly ink
		s.Set(middle, look.glyph, look.hull, look.deck)
	}
	for side := s.art.overhang; side < len(sides); side++ {
		at := middle.Plus(2*side-1, 0)
		if sides[side] == '─' {
			s.Set(at, '─', look.deck, look.hull)
		} else {
			s.Set(at, sides[side], look.hull, draw.None)
		}
	}
}

// joinSquares draws a line along a small ship, between or beside its squares'
// glyphs, which tells ships that touch apart without colour.
func (s picture) joinSquares(ship battleship.Ship) {
	if s.art.size.Y > 1 || ship.Size == 1 {
		return
	}
	vertical := ship.Orientation == battleship.Vertical
	for i, square := range ship.Squares() {
		middle, last := s.middle(square), i == ship.Size-1
		line := func(right int, glyph rune) { s.Set(middle.Plus(right, 0), glyph, s.At(middle).Fg, s.At(middle).Bg) }
		switch {
		case vertical && i == 0:
			line(1, '┐')
		case vertical && last:
			line(1, '┘')
		case vertical:
			line(1, '│')
		case !last:
			line(1, '─')
		}
		if !vertical && i > 0 && s.art.overhang == 0 {
			line(-1, '─')
		}
	}
}

// ghost draws the ship about to be placed. Squares that collide are marked,
// and so is the whole ship if it is only too close.
func (s picture) ghost(ghost battleship.Ship, fits bool, placed battleship.Fleet) {
	collides := func(square battleship.Square) bool { return covers(placed, square) }
	tooClose := !fits && !slices.ContainsFunc(ghost.Squares(), collides)
	look := placeable
	if !fits {
		look.hull, look.deck = blocked.hull, blocked.deck
	}
	s.ship(ghost, look)
	for _, square := range ghost.Squares() {
		if tooClose || collides(square) {
			s.Set(s.middle(square), blocked.glyph, draw.Coal, blocked.hull)
		}
	}
	s.cursor(ghost.Head)
}

// covers reports whether any of the ships lies in a square.
func covers(ships battleship.Fleet, square battleship.Square) bool {
	return slices.ContainsFunc(ships, func(ship battleship.Ship) bool { return slices.Contains(ship.Squares(), square) })
}
