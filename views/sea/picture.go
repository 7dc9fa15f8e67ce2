package sea

import (
	"slices"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// picture is a canvas with a sea on it.
type picture struct {
	draw.Canvas
	art       *Art
	side      int
	shaded    bool // the terminal has colour enough to tell things apart without glyphs
	ascii     bool
	clickable bool // the mouse can point at its squares
}

// seaCorner is where A1 begins, inside the border and the labels.
var seaCorner = draw.Pt(4, 1)

func (s picture) corner(square battleship.Square) draw.Point {
	return seaCorner.Plus(square.Col()*s.art.size.X, square.Row()*s.art.size.Y)
}

// squares yields every square of the sea.
func (s picture) squares(yield func(battleship.Square) bool) {
	for i := range s.side * s.side {
		if !yield(battleship.At(i/s.side, i%s.side)) {
			return
		}
	}
}

// middle returns the cell that holds a square's glyph.
func (s picture) middle(square battleship.Square) draw.Point {
	return s.corner(square).Plus((s.art.size.X-1)/2, (s.art.size.Y-1)/2)
}

func (s picture) stamp(square battleship.Square, art draw.Sprite, fg draw.Colour) {
	s.StampCentred(s.corner(square), s.art.size, art, fg)
}

func (s picture) fill(square battleship.Square, bg draw.Colour) {
	s.Fill(s.corner(square), s.art.size, ' ', draw.None, bg)
}

// inPixels reports whether ships and shots are drawn in pixels, not glyphs.
func (s picture) inPixels() bool { return s.shaded && s.art.size.Y > 1 }

// pixelCorner returns the first pixel of a square.
func (s picture) pixelCorner(square battleship.Square) draw.Point {
	at := s.corner(square)
	return draw.Pt(at.X, 2*at.Y)
}

// paint draws a map of pixels in a square.
func (s picture) paint(square battleship.Square, pixels draw.Sprite) {
	pixels.Each(s.pixelCorner(square), func(at draw.Point, letter rune) { s.SetPixel(at, pixelColours[letter]) })
}

// water returns the colour of the sea in a square.
func (s picture) water(square battleship.Square) draw.Colour {
	if (s.shaded || s.art.size.Y > 1) && (square.Row()+square.Col())%2 == 0 {
		return draw.NavyLight
	}
	return draw.Navy
}

// newPicture draws a board's water, ships and shots.
func newPicture(p *layout.Page, b Board, art *Art) picture {
	s := picture{
		Canvas: draw.NewCanvas(SizeOf(b, art).Plus(0, -1), draw.Navy), art: art, side: b.side(), clickable: b.Active,
		ascii: p.ASCII, shaded: p.Palette.Reset != "" && !p.ASCII && !p.HighContrast,
	}
	for square := range s.squares {
		s.fill(square, s.water(square))
		switch b.Sea.Marks[square] {
		case battleship.Unknown:
			s.stamp(square, art.water, draw.Ripple)
		case battleship.Clear:
			s.stamp(square, art.clear, draw.Ripple)
		case battleship.Miss:
			s.miss(square, slices.ContainsFunc(b.Last, func(shot battleship.Shot) bool { return shot.Square == square }))
		}
	}
	for _, ship := range b.Ships {
		s.ship(ship, afloat)
	}
	for i, wreck := range b.Sea.Wrecks {
		look := wrecked
		look.hull = wreckColours[i%len(wreckColours)]
		s.ship(wreck, look)
	}
	for square := range s.squares {
		if b.Sea.Marks[square] == battleship.Hit {
			s.hit(square)
		}
	}
	if !s.shaded {
		for _, ship := range slices.Concat(b.Ships, b.Sea.Wrecks) {
			s.joinSquares(ship)
		}
	}
	s.labels(b)
	return s
}

// miss draws a ring of foam for the latest shot. An older one is fainter, so that
// the eye finds the wounded ships and the open water.
func (s picture) miss(square battleship.Square, latest bool) {
	switch {
	case s.inPixels() && latest:
		s.paint(square, s.art.foam)
	case s.inPixels():
		s.paint(square, s.art.ripple)
	case latest || !s.shaded:
		s.stamp(square, s.art.miss, draw.Foam)
	default:
		s.stamp(square, s.art.miss, draw.Mist)
	}
}

// hit draws a fire over whatever is in a square.
func (s picture) hit(square battleship.Square) {
	switch middle := s.middle(square); {
	case s.inPixels():
		s.paint(square, s.art.fires[(square.Row()+square.Col())%len(s.art.fires)])
	case s.shaded:
		s.Set(middle, '✕', draw.Ember, draw.Spark)
		s.Set(middle.Plus(1, 0), '▙', draw.Blaze, draw.None)
		if s.art.overhang == 0 {
			s.Set(middle.Plus(-1, 0), '▟', draw.Blaze, draw.None)
		}
	case s.art.size.Y == 1:
		s.fill(square, draw.Ember)
		s.stamp(square, s.art.hit, draw.Gold)
	default:
		s.art.hit.Each(s.corner(square), func(at draw.Point, glyph rune) { s.Set(at, glyph, draw.Gold, draw.Ember) })
	}
}
