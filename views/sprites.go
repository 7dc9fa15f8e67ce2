package views

import (
	"strings"

	"example.com/warroom/views/internal/draw"
)

// squareArt is how one scale draws the things in a square of the sea.
type squareArt struct {
	size                            draw.Point
	water, clear, miss, hit, marked draw.Sprite
	cursor, lastShot                draw.Sprite
	// overhang is how far those two begin to the left of the square.
	overhang int
	// hulls holds the first, middle and last square of a ship, by orientation.
	// The normal scale has none, and draws a glyph in each square.
	hulls [2][3]draw.Sprite
	boat  draw.Sprite // a ship of one square
}

var squareArts = [...]squareArt{
	normal: {
		size:  draw.Pt(3, 1),
		water: draw.Sprite{"·"}, clear: draw.Sprite{"~"}, miss: draw.Sprite{"○"}, hit: draw.Sprite{"✕"}, marked: draw.Sprite{"◎"},
		cursor: draw.Sprite{"[ ]"}, lastShot: draw.Sprite{"( )"},
	},
	large: {
		size:     draw.Pt(5, 2),
		water:    draw.Sprite{"·"},
		clear:    draw.Sprite{"~ ~", " ~ "},
		miss:     draw.Sprite{"╭─╮", "╰─╯"},
		hit:      draw.Sprite{"▀▄▀", "▄▀▄"},
		marked:   draw.Sprite{"◎ ◎", " ◎ "},
		cursor:   draw.Sprite{"┏   ┓", "┗   ┛"},
		lastShot: draw.Sprite{"(   )", "(   )"},
		hulls: [2][3]draw.Sprite{
			{{"▗▄▄▄▄", " ▜███"}, {"▄▟█▙▄", "██●██"}, {"▄▄▄▄▖", "███▀ "}},
			{{" ▗█▖ ", "▐███▌"}, {"▐█║█▌", "▐█●█▌"}, {"▐███▌", " ▀▀▀ "}},
		},
		boat: draw.Sprite{"▗▟█▄▖", " ▜█▛ "},
	},
	huge: {
		size:     draw.Pt(7, 3),
		water:    draw.Sprite{"·"},
		clear:    draw.Sprite{"~ ~"},
		miss:     draw.Sprite{"╭───╮", "│ ○ │", "╰───╯"},
		hit:      draw.Sprite{"▀▄ ▄▀", "  █  ", "▄▀ ▀▄"},
		marked:   draw.Sprite{"  │  ", "──◎──", "  │  "},
		cursor:   draw.Sprite{"┏─   ─┓", "       ", "┗─   ─┛"},
		lastShot: draw.Sprite{"       ", "(     )", "       "},
		hulls: [2][3]draw.Sprite{
			{{"       ", " ─▗█▖▄▄", "▝███●██"}, {"   ▄│  ", "▄▟███▙▄", "███●███"}, {"       ", "▄▗█▖──▄", "██●██▛ "}},
			{{"   ▄   ", "  ▟█▙  ", " ▟███▙ "}, {" ██║██ ", " ██●██ ", " █████ "}, {" █████ ", " ██○██ ", " ▝▀▀▀▘ "}},
		},
		boat: draw.Sprite{"   │   ", " ▄▟█▄▄▖", " ▜█●█▀ "},
	},
}

// narrowArt is the normal scale in squares of two columns, which share the
// gaps between them.
var narrowArt = func() squareArt {
	art := squareArts[normal]
	art.size.X, art.overhang = 2, 1
	return art
}()

func (p Page) squareArt() *squareArt { return &squareArts[p.scale()] }

// stampShip draws a ship's sprite: block glyphs are its hull, and any other
// glyph inside the hull is a fitting on its deck.
func stampShip(c draw.Canvas, at draw.Point, s draw.Sprite, hull, deck draw.Colour) {
	s.Each(at, func(at draw.Point, glyph rune) {
		if strings.ContainsRune("●○║▓□!", glyph) {
			c.Set(at, glyph, deck, hull)
		} else {
			c.Set(at, glyph, hull, none)
		}
	})
}

// withHullGlyph returns a ship's sprite with its solid parts replaced by glyph, which
// tells wrecks and ghosts from ships without colour.
func withHullGlyph(s draw.Sprite, glyph rune) draw.Sprite {
	rows := make(draw.Sprite, len(s))
	for y, row := range s {
		rows[y] = strings.Map(func(r rune) rune {
			if strings.ContainsRune("█●○║", r) {
				return glyph
			}
			return r
		}, row)
	}
	return rows
}
