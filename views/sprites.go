package views

import "strings"

// squareArt is how one scale draws the things in a square of the sea.
type squareArt struct {
	size                            point
	water, clear, miss, hit, marked sprite
	cursor, lastShot                sprite
	// hulls holds the first, middle and last square of a ship, by orientation.
	// The compact scale has none, and draws a glyph in each square.
	hulls [2][3]sprite
	boat  sprite // a ship of one square
}

var squareArts = [...]squareArt{
	compact: {
		size:  point{3, 1},
		water: sprite{"·"}, clear: sprite{"~"}, miss: sprite{"○"}, hit: sprite{"✕"}, marked: sprite{"◎"},
		cursor: sprite{"[ ]"}, lastShot: sprite{"( )"},
	},
	roomy: {
		size:     point{5, 2},
		water:    sprite{"·"},
		clear:    sprite{"~ ~", " ~ "},
		miss:     sprite{"╭─╮", "╰─╯"},
		hit:      sprite{"▀▄▀", "▄▀▄"},
		marked:   sprite{"◎ ◎", " ◎ "},
		cursor:   sprite{"┏   ┓", "┗   ┛"},
		lastShot: sprite{"(   )", "(   )"},
		hulls: [2][3]sprite{
			{{"▗▄▄▄▄", " ▜███"}, {"▄▟█▙▄", "██●██"}, {"▄▄▄▄▖", "███▀ "}},
			{{" ▗█▖ ", "▐███▌"}, {"▐█║█▌", "▐█●█▌"}, {"▐███▌", " ▀▀▀ "}},
		},
		boat: sprite{"▗▟█▄▖", " ▜█▛ "},
	},
	grand: {
		size:     point{7, 3},
		water:    sprite{"·"},
		clear:    sprite{"~ ~"},
		miss:     sprite{"╭───╮", "│ ○ │", "╰───╯"},
		hit:      sprite{"▀▄ ▄▀", "  █  ", "▄▀ ▀▄"},
		marked:   sprite{"  │  ", "──◎──", "  │  "},
		cursor:   sprite{"┏─   ─┓", "       ", "┗─   ─┛"},
		lastShot: sprite{"       ", "(     )", "       "},
		hulls: [2][3]sprite{
			{{"       ", " ─▗█▖▄▄", "▝███●██"}, {"   ▄│  ", "▄▟███▙▄", "███●███"}, {"       ", "▄▗█▖──▄", "██●██▛ "}},
			{{"   ▄   ", "  ▟█▙  ", " ▟███▙ "}, {" ██║██ ", " ██●██ ", " █████ "}, {" █████ ", " ██○██ ", " ▝▀▀▀▘ "}},
		},
		boat: sprite{"   │   ", " ▄▟█▄▄▖", " ▜█●█▀ "},
	},
}

// stampShip draws a ship's sprite: block glyphs are its hull, and any other
// glyph inside the hull is a fitting on its deck.
func (c canvas) stampShip(at point, s sprite, hull, deck colour) {
	s.each(at, func(at point, glyph rune) {
		if strings.ContainsRune("●○║▓□!", glyph) {
			c.set(at, glyph, deck, hull)
		} else {
			c.set(at, glyph, hull, none)
		}
	})
}

// plated returns a ship's sprite with its solid parts replaced by glyph, which
// tells wrecks and ghosts from ships without colour.
func (s sprite) plated(glyph rune) sprite {
	rows := make(sprite, len(s))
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
