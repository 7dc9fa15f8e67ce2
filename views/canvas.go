package views

import (
	"math"
	"strings"
)

// cell is one character of a picture.
type cell struct {
	glyph      rune
	ink, paper colour
}

// point is a position or a size, in characters.
type point struct{ x, y int }

func (p point) plus(x, y int) point { return point{p.x + x, p.y + y} }

// towards returns the point a share t of the way from p to q.
func (p point) towards(q point, t float64) point {
	return p.plus(int(math.Round(float64(q.x-p.x)*t)), int(math.Round(float64(q.y-p.y)*t)))
}

// canvas is a picture in which things can overlap and move. It takes only
// glyphs one column wide, and ignores whatever falls outside it.
type canvas struct {
	size  point
	cells []cell
}

func newCanvas(size point, paper colour) canvas {
	c := canvas{size, make([]cell, size.x*size.y)}
	for i := range c.cells {
		c.cells[i] = cell{glyph: ' ', paper: paper}
	}
	return c
}

func (c canvas) holds(at point) bool {
	return at.x >= 0 && at.y >= 0 && at.x < c.size.x && at.y < c.size.y
}

// set draws one glyph. With no paper, it keeps the paper that is there.
func (c canvas) set(at point, glyph rune, ink, paper colour) {
	if !c.holds(at) {
		return
	}
	target := &c.cells[at.y*c.size.x+at.x]
	if paper == none {
		paper = target.paper
	}
	*target = cell{glyph, ink, paper}
}

func (c canvas) fill(at, size point, glyph rune, ink, paper colour) {
	for y := range size.y {
		for x := range size.x {
			c.set(at.plus(x, y), glyph, ink, paper)
		}
	}
}

// sprite is a small picture, one string a row. Its spaces are transparent.
type sprite []string

func (s sprite) size() point { return point{len([]rune(s[0])), len(s)} }

// each calls draw for every glyph of the sprite that is not a space.
func (s sprite) each(at point, draw func(at point, glyph rune)) {
	for y, row := range s {
		x := 0
		for _, glyph := range row {
			if glyph != ' ' {
				draw(at.plus(x, y), glyph)
			}
			x++
		}
	}
}

func (c canvas) stamp(at point, s sprite, ink colour) {
	s.each(at, func(at point, glyph rune) { c.set(at, glyph, ink, none) })
}

// stampCentred stamps s in the middle of the area at at.
func (c canvas) stampCentred(at, area point, s sprite, ink colour) {
	size := s.size()
	c.stamp(at.plus((area.x-size.x)/2, (area.y-size.y)/2), s, ink)
}

// outline draws a rounded rectangle.
func (c canvas) outline(at, size point, ink, paper colour) {
	right, bottom := size.x-1, size.y-1
	for x := 1; x < right; x++ {
		c.set(at.plus(x, 0), '─', ink, paper)
		c.set(at.plus(x, bottom), '─', ink, paper)
	}
	for y := 1; y < bottom; y++ {
		c.set(at.plus(0, y), '│', ink, paper)
		c.set(at.plus(right, y), '│', ink, paper)
	}
	c.set(at, '╭', ink, paper)
	c.set(at.plus(right, 0), '╮', ink, paper)
	c.set(at.plus(0, bottom), '╰', ink, paper)
	c.set(at.plus(right, bottom), '╯', ink, paper)
}

// paint renders a canvas, naming a colour only where it changes.
func (t *Theme) paint(c canvas) block {
	var out strings.Builder
	out.Grow(len(c.cells) * 6)
	for y := range c.size.y {
		if y > 0 {
			out.WriteByte('\n')
		}
		var ink, paper colour
		for _, cell := range c.cells[y*c.size.x : (y+1)*c.size.x] {
			if cell.glyph == ' ' {
				cell.ink = ink
			}
			if cell.paper == none && paper != none || cell.ink == none && ink != none {
				out.WriteString(t.reset)
				ink, paper = none, none
			}
			if cell.ink != ink {
				out.WriteString(t.ink[cell.ink])
			}
			if cell.paper != paper {
				out.WriteString(t.paper[cell.paper])
			}
			ink, paper = cell.ink, cell.paper
			out.WriteRune(cell.glyph)
		}
		out.WriteString(t.reset)
	}
	return block{text: out.String(), size: c.size}
}

// ease starts and ends a movement gently.
func ease(t float64) float64 {
	t = min(max(t, 0), 1)
	return t * t * (3 - 2*t)
}
