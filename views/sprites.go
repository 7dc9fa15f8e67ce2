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

	// The larger scales also have maps of pixels, in the letters of pixelColours.
	foam  draw.Sprite
	fires [2]draw.Sprite // for alternate squares
	hulls *hullMaps
}

// pixelColours gives the colour of each letter in a map of pixels.
var pixelColours = [128]draw.Colour{
	'W': foam, 'm': mist, '~': ripple, '-': wash, // water
	'Y': spark, 'O': blaze, 'R': ember, // fire
	's': steel, 'p': pewter, 'S': silver, 't': teak, 'g': olive, 'e': waterline, 'd': slate, 'k': coal, // ships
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
		miss:     draw.Sprite{"○"},
		hit:      draw.Sprite{" ✕✕✕ ", " ✕✕✕ "},
		marked:   draw.Sprite{"◎ ◎", " ◎ "},
		cursor:   draw.Sprite{"┏   ┓", "┗   ┛"},
		lastShot: draw.Sprite{"(   )"},
		foam: draw.Sprite{
			" mWm ",
			"m   m",
			"~   ~",
			" ~m~ ",
		},
		fires: [2]draw.Sprite{{
			"  R  ",
			" RO  ",
			" OYO ",
			" RYR ",
		}, {
			"  R  ",
			"  OR ",
			" OYO ",
			" RYR ",
		}},
		hulls: &largeHulls,
	},
	huge: {
		size:     draw.Pt(7, 3),
		water:    draw.Sprite{"·"},
		clear:    draw.Sprite{"~ ~"},
		miss:     draw.Sprite{" ○ ", "○ ○", " ○ "},
		hit:      draw.Sprite{"  ✕ ✕  ", "  ✕✕✕  ", "  ✕ ✕  "},
		marked:   draw.Sprite{"  │  ", "──◎──", "  │  "},
		cursor:   draw.Sprite{"┏─   ─┓", "       ", "┗─   ─┛"},
		lastShot: draw.Sprite{"       ", "(     )", "       "},
		foam: draw.Sprite{
			"  mWm  ",
			" m   m ",
			"-m - m-",
			" ~   ~ ",
			"  ~m~  ",
		},
		fires: [2]draw.Sprite{{
			"   R   ",
			"  RO R ",
			"  OOR  ",
			" ROYOR ",
			" ROYYR ",
			"  RYO  ",
		}, {
			"    R  ",
			" R RO  ",
			"  ROO  ",
			" ROYOR ",
			" RYYOR ",
			"  OYR  ",
		}},
		hulls: &hugeHulls,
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
func stampShip(c draw.Canvas, at draw.Point, s draw.Sprite) {
	s.Each(at, func(at draw.Point, glyph rune) {
		if strings.ContainsRune("●○║", glyph) {
			c.Set(at, glyph, slate, steel)
		} else {
			c.Set(at, glyph, steel, none)
		}
	})
}
