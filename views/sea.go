package views

import (
	"slices"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// seaPicture is a canvas with a sea on it.
type seaPicture struct {
	draw.Canvas
	art       *squareArt
	side      int
	painted   bool // colour may tell things apart, so they need not be glyphs
	ascii     bool
	clickable bool // the mouse can point at its squares
}

// seaCorner is where A1 begins, inside the border and the labels.
var seaCorner = draw.Pt(4, 1)

func (s seaPicture) corner(square battleship.Square) draw.Point {
	return seaCorner.Plus(square.Col()*s.art.size.X, square.Row()*s.art.size.Y)
}

// squares yields every square of the sea.
func (s seaPicture) squares(yield func(battleship.Square) bool) {
	for i := range s.side * s.side {
		if !yield(battleship.At(i/s.side, i%s.side)) {
			return
		}
	}
}

// middle returns the cell that holds a square's glyph.
func (s seaPicture) middle(square battleship.Square) draw.Point {
	return s.corner(square).Plus((s.art.size.X-1)/2, (s.art.size.Y-1)/2)
}

func (s seaPicture) put(square battleship.Square, art draw.Sprite, fg draw.Colour) {
	s.StampCentred(s.corner(square), s.art.size, art, fg)
}

func (s seaPicture) flood(square battleship.Square, bg draw.Colour) {
	s.Fill(s.corner(square), s.art.size, ' ', none, bg)
}

// inPixels reports whether ships and shots are drawn in pixels, not glyphs.
func (s seaPicture) inPixels() bool { return s.painted && s.art.size.Y > 1 }

// pixelCorner returns the first pixel of a square.
func (s seaPicture) pixelCorner(square battleship.Square) draw.Point {
	at := s.corner(square)
	return draw.Pt(at.X, 2*at.Y)
}

// paint draws a map of pixels in a square.
func (s seaPicture) paint(square battleship.Square, pixels draw.Sprite) {
	pixels.Each(s.pixelCorner(square), func(at draw.Point, letter rune) { s.SetPixel(at, pixelColours[letter]) })
}

// water returns the colour of the sea in a square.
func (s seaPicture) water(square battleship.Square) draw.Colour {
	if (s.painted || s.art.size.Y > 1) && (square.Row()+square.Col())%2 == 0 {
		return swell
	}
	return deep
}

// drawSea draws a board's water, ships and shots.
func (p Page) drawSea(b Board, art *squareArt) seaPicture {
	t := p.theme()
	s := seaPicture{
		Canvas: draw.NewCanvas(b.size(art).Plus(0, -1), deep), art: art, side: b.side(), clickable: b.Active,
		ascii: t.ascii, painted: t.palette.Reset != "" && !t.ascii && !t.highContrast,
	}
	for square := range s.squares {
		s.flood(square, s.water(square))
		switch b.Sea.Marks[square] {
		case battleship.Unknown:
			s.put(square, art.water, ripple)
		case battleship.Clear:
			s.put(square, art.clear, ripple)
		case battleship.Miss:
			s.miss(square)
		}
	}
	for _, ship := range b.Ships {
		s.ship(ship, afloat)
	}
	for _, wreck := range b.Sea.Wrecks {
		s.ship(wreck, wrecked)
	}
	for square := range s.squares {
		if b.Sea.Marks[square] == battleship.Hit {
			s.hit(square)
		}
	}
	if !s.painted {
		for _, ship := range slices.Concat(b.Ships, b.Sea.Wrecks) {
			s.join(ship)
		}
	}
	s.labels(b)
	return s
}

// miss draws a ring of foam.
func (s seaPicture) miss(square battleship.Square) {
	if s.inPixels() {
		s.paint(square, s.art.foam)
		return
	}
	if s.painted && s.art.overhang == 0 {
		s.put(square, draw.Sprite{"≈ ≈"}, ripple)
	}
	s.put(square, s.art.miss, foam)
}

// hit draws a fire over whatever is in a square.
func (s seaPicture) hit(square battleship.Square) {
	switch middle := s.middle(square); {
	case s.inPixels():
		s.paint(square, s.art.fires[(square.Row()+square.Col())%len(s.art.fires)])
	case s.painted:
		s.Set(middle, '✕', ember, spark)
		s.Set(middle.Plus(1, 0), '▙', blaze, none)
		if s.art.overhang == 0 {
			s.Set(middle.Plus(-1, 0), '▟', blaze, none)
		}
	case s.art.size.Y == 1:
		s.flood(square, ember)
		s.put(square, s.art.hit, gold)
	default:
		s.art.hit.Each(s.corner(square), func(at draw.Point, glyph rune) { s.Set(at, glyph, gold, ember) })
	}
}
