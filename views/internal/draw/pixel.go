package draw

// lowerHalf shows two pixels in one cell. It is the lower half, so that a glyph
// drawn over the cell keeps the colour of the upper pixel.
const lowerHalf = '▄'

// SetPixel colours half a cell, which is about square. Pixels count two rows to
// a cell. Any other glyph in the cell is lost.
func (c Canvas) SetPixel(at Point, colour Colour) {
	if at.Y < 0 {
		return
	}
	place := Pt(at.X, at.Y/2)
	cell := c.At(place)
	halves := [2]Colour{cell.Bg, cell.Bg}
	if cell.Glyph == lowerHalf {
		halves[1] = cell.Fg
	}
	halves[at.Y%2] = colour
	glyph := lowerHalf
	if halves[0] == halves[1] {
		glyph = ' '
	}
	c.Set(place, glyph, halves[1], halves[0])
}

// IsPixel reports whether a glyph is a solid block, and so part of a picture.
func IsPixel(glyph rune) bool {
	return glyph >= '▀' && glyph <= '▐' || glyph >= '▔' && glyph <= '▟'
}
