package draw

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// Colour is an index into a Palette.
type Colour uint8

// None is the terminal's own colour or, when drawing, the background already there.
const None Colour = 0

// Cell is one character of a picture.
type Cell struct {
	Glyph  rune
	Fg, Bg Colour
}

// Canvas is a picture in which things can overlap and move. It takes only
// glyphs one column wide, and ignores whatever falls outside it. Like a slice,
// a copy shares its cells.
type Canvas struct {
	Size  Point
	cells []Cell
}

// NewCanvas returns an empty canvas of one colour.
func NewCanvas(size Point, bg Colour) Canvas {
	size = Pt(max(size.X, 0), max(size.Y, 0))
	return Canvas{size, slices.Repeat([]Cell{{Glyph: ' ', Bg: bg}}, size.X*size.Y)}
}

func (c Canvas) holds(at Point) bool {
	return at.X >= 0 && at.Y >= 0 && at.X < c.Size.X && at.Y < c.Size.Y
}

// At returns a cell, or the zero Cell outside the canvas.
func (c Canvas) At(at Point) Cell {
	if !c.holds(at) {
		return Cell{}
	}
	return c.cells[at.Y*c.Size.X+at.X]
}

// Set draws one glyph.
func (c Canvas) Set(at Point, glyph rune, fg, bg Colour) {
	if !c.holds(at) {
		return
	}
	target := &c.cells[at.Y*c.Size.X+at.X]
	if bg == None {
		bg = target.Bg
	}
	*target = Cell{glyph, fg, bg}
}

// Fill draws a rectangle of one glyph.
func (c Canvas) Fill(at, size Point, glyph rune, fg, bg Colour) {
	for y := range size.Y {
		for x := range size.X {
			c.Set(at.Plus(x, y), glyph, fg, bg)
		}
	}
}

// Outline draws a rounded rectangle.
func (c Canvas) Outline(at, size Point, fg, bg Colour) {
	right, bottom := size.X-1, size.Y-1
	c.Fill(at.Plus(1, 0), Pt(right-1, 1), '─', fg, bg)
	c.Fill(at.Plus(1, bottom), Pt(right-1, 1), '─', fg, bg)
	c.Fill(at.Plus(0, 1), Pt(1, bottom-1), '│', fg, bg)
	c.Fill(at.Plus(right, 1), Pt(1, bottom-1), '│', fg, bg)
	c.Set(at, '╭', fg, bg)
	c.Set(at.Plus(right, 0), '╮', fg, bg)
	c.Set(at.Plus(0, bottom), '╰', fg, bg)
	c.Set(at.Plus(right, bottom), '╯', fg, bg)
}

// Paint turns a canvas into a block in the theme's colours, naming a colour only where it changes.
func (t *Theme) Paint(c Canvas) Block {
	palette, b := t.Palette, Block{lines: make([]line, 0, c.Size.Y)}
	out := bytes.NewBuffer(make([]byte, 0, 1024))
	for y := range c.Size.Y {
		out.Reset()
		fg, bg := "", None
		for _, cell := range c.cells[y*c.Size.X : (y+1)*c.Size.X] {
			next := fg
			if cell.Glyph != ' ' {
				next = palette.LegibleFg(cell.Glyph, cell.Fg, cell.Bg)
			}
			if cell.Bg == None && bg != None || next == "" && fg != "" {
				out.WriteString(palette.Reset)
				fg, bg = "", None
			}
			if next != fg {
				out.WriteString(next)
			}
			if cell.Bg != bg {
				out.WriteString(palette.Bg[cell.Bg])
			}
			fg, bg = next, cell.Bg
			out.WriteRune(cell.Glyph)
		}
		out.WriteString(palette.Reset)
		b.add(out.String(), c.Size.X)
	}
	return b
}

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

// CentredLeft returns the column at which a sprite begins when it is in the middle of the canvas.
func (c Canvas) CentredLeft(s Sprite) int { return (c.Size.X - s.Size().X) / 2 }

// StampCentred stamps s in the middle of the area at at.
func (c Canvas) StampCentred(at, area Point, s Sprite, fg Colour) {
	size := s.Size()
	c.Stamp(at.Plus((area.X-size.X)/2, (area.Y-size.Y)/2), s, fg)
}
