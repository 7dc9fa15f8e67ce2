package views

import (
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// drawAim draws the last shots, the marks of a salvo and the cursor.
func (s seaPicture) drawAim(b Board) {
	for _, shot := range b.Last {
		moving := b.Impact > 0 && b.Impact < 1
		if !moving || !s.inPixels() {
			bg := none
			if s.art.size.Y == 1 && s.art.overhang == 0 && s.At(s.middle(shot.Square)).Glyph == '✕' {
				bg = ember // the brackets take the place of the flames
			}
			s.bracket(shot.Square, s.art.lastShot, foam, bg)
		}
		if moving {
			s.impact(shot, b)
		}
	}
	for _, square := range b.Marked {
		s.flood(square, cobalt)
		s.put(square, s.art.marked, gold)
	}
	if b.Active {
		s.cursor(b.Cursor)
	}
}

func (s seaPicture) cursor(square battleship.Square) {
	if s.art.size.Y > 1 {
		s.bracket(square, s.art.cursor, gold, none)
		return
	}
	s.bracket(square, s.art.cursor, coal, gold)
	middle := s.middle(square)
	if under := s.At(middle); under.Bg == deep || under.Bg == swell {
		s.Set(middle, under.Glyph, coal, gold)
	}
}

func (s seaPicture) bracket(square battleship.Square, art draw.Sprite, fg, bg draw.Colour) {
	art.Each(s.corner(square).Plus(-s.art.overhang, 0), func(at draw.Point, glyph rune) { s.Set(at, glyph, fg, bg) })
}
