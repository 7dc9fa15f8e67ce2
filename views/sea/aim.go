package sea

import (
	"fmt"
	"math"
	"slices"
	"unicode"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/draw"
)

// drawAim draws the last shots, the marks of a salvo and the cursor.
func (s picture) drawAim(b Board) {
	for _, shot := range b.Last {
		moving := b.Impact > 0 && b.Impact < 1
		if !moving || !s.inPixels() {
			bg := draw.None
			if s.art.size.Y == 1 && s.art.overhang == 0 && s.At(s.middle(shot.Square)).Glyph == '✕' {
				bg = draw.Ember // the brackets take the place of the flames
			}
			s.bracket(shot.Square, s.art.lastShot, draw.Foam, bg)
		}
		if moving {
			s.impact(shot, b)
		}
	}
	for _, square := range b.Marked {
		s.fill(square, draw.Cobalt)
		s.stamp(square, s.art.marked, draw.Gold)
	}
	if b.Active {
		s.cursor(b.Cursor)
	}
}

// cursor draws brackets round a square, and turns the open water between them gold.
func (s picture) cursor(square battleship.Square) {
	for i := range s.art.size.X * s.art.size.Y {
		at := s.corner(square).Plus(i%s.art.size.X, i/s.art.size.X)
		if under := s.At(at); (under.Bg == draw.Navy || under.Bg == draw.NavyLight) && !draw.IsPixel(under.Glyph) {
			s.Set(at, under.Glyph, draw.Coal, draw.Gold)
		}
	}
	s.bracket(square, s.art.cursor, draw.Coal, draw.Gold)
}

func (s picture) bracket(square battleship.Square, art draw.Sprite, fg, bg draw.Colour) {
	art.Each(s.corner(square).Plus(-s.art.overhang, 0), func(at draw.Point, glyph rune) { s.Set(at, glyph, fg, bg) })
}

// heatMap writes each open square's chance in it, on a background that is
// brighter for a higher chance.
func (s picture) heatMap(b Board) {
	shades := [...]struct{ bg, fg draw.Colour }{
		{draw.Navy, draw.Mist},
		{draw.Heat1, draw.Foam},
		{draw.Heat2, draw.Coal},
		{draw.Heat3, draw.Coal},
		{draw.Heat4, draw.Coal},
	}
	// One near-certain square must not leave all the others in the coldest shade.
	hottest := min(max(slices.Max(b.Heat[:]), 0.01), 0.4)
	for square := range s.squares {
		chance := b.Heat[square]
		if b.Sea.Marks[square] != battleship.Unknown || chance == 0 {
			continue
		}
		shade := shades[int(math.Pow(draw.Clamp(chance/hottest, 0, 1), 1.5)*(float64(len(shades))-0.01))]
		s.fill(square, shade.bg)
		label := fmt.Sprintf("%2.0f ", 100*chance)
		if label == "100 " { // three digits would run into the next square
			label = " ✓ "
		}
		s.stamp(square, draw.Sprite{label}, shade.fg)
	}
	for _, shot := range b.Last {
		if s.art.size.Y > 1 {
			s.bracket(shot.Square, s.art.cursor, draw.Ember, draw.None)
		} else {
			s.Set(s.corner(shot.Square).Plus(2, 0), '◂', draw.Foam, draw.Ember)
		}
	}
}

// drawAimOverHeat draws the marks and the cursor without hiding the cursor's figure.
func (s picture) drawAimOverHeat(b Board) {
	if !b.Active {
		return
	}
	at := s.corner(b.Cursor)
	figure := [2]rune{s.At(at).Glyph, s.At(at.Plus(1, 0)).Glyph}
	s.drawAim(b)
	if s.art.size.Y == 1 && unicode.IsDigit(figure[1]) && !slices.Contains(b.Marked, b.Cursor) {
		s.fill(b.Cursor, draw.Plum) // gold would be lost among the hottest shades
		s.Stamp(at, draw.Sprite{string(figure[:]) + "◂"}, draw.Foam)
	}
}

// drawLesson marks the open water that a reason is about with +, its hits with
// braces, and the better square with a star.
func (s picture) drawLesson(b Board) {
	for _, square := range b.Lesson.Squares {
		if b.Sea.Marks[square] == battleship.Unknown {
			s.fill(square, draw.Plum)
			s.stamp(square, draw.Sprite{"+"}, draw.Foam)
		} else {
			left := draw.Pt(s.corner(square).X, s.middle(square).Y)
			s.Set(left.Plus(-s.art.overhang, 0), '{', draw.Foam, draw.Plum)
			s.Set(left.Plus(s.art.size.X-1, 0), '}', draw.Foam, draw.Plum)
		}
	}
	for _, square := range b.Lesson.Best {
		s.fill(square, draw.Lagoon)
		s.stamp(square, draw.Sprite{"✸"}, draw.Coal)
	}
}
