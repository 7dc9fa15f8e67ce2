package draw

import "unicode/utf8"

// Sprite is a small picture, one string a row. Its spaces are transparent.
type Sprite []string

// Size returns the sprite's width and height.
func (s Sprite) Size() Point {
	if len(s) == 0 {
		return Point{}
	}
	return Point{utf8.RuneCountInString(s[0]), len(s)}
}

// Each calls visit for every glyph of the sprite that is not a space.
func (s Sprite) Each(at Point, visit func(at Point, glyph rune)) {
	for y, row := range s {
		x := 0
		for _, glyph := range row {
			if glyph != ' ' {
				visit(at.Plus(x, y), glyph)
			}
			x++
		}
	}
}

// Stamp draws a sprite in one colour, over whatever background is there.
func (c Canvas) Stamp(at Point, s Sprite, fg Colour) {
	s.Each(at, func(at Point, glyph rune) { c.Set(at, glyph, fg, None) })
}

// StampCentred stamps s in the middle of the area at at.
func (c Canvas) StampCentred(at, area Point, s Sprite, fg Colour) {
	size := s.Size()
	c.Stamp(at.Plus((area.X-size.X)/2, (area.Y-size.Y)/2), s, fg)
}
