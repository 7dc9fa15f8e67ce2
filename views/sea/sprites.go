package sea

import (
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// Art is how one scale draws the things in a square of the sea.
type Art struct {
	size                            draw.Point
	water, clear, miss, hit, marked draw.Sprite
	cursor, lastShot                draw.Sprite
	// overhang is how many columns cursor and lastShot begin to the left of the square.
	overhang int

	// The larger scales also have maps of pixels, in the letters of pixelColours.
	foam, ripple draw.Sprite    // a miss, new and old
	fires        [2]draw.Sprite // for alternate squares
	hulls        *hullMaps
}

// pixelColours gives the colour of each letter in a map of pixels.
var pixelColours = [128]draw.Colour{
	'W': draw.Foam, 'm': draw.Mist, '~': draw.Ripple, '-': draw.Wash, // water
	'Y': draw.Spark, 'O': draw.Blaze, 'R': draw.Ember, // fire
	's': draw.Steel, 'p': draw.Pewter, 'S': draw.Silver, 't': draw.Teak, // ships
	'g': draw.Olive, 'e': draw.Waterline, 'd': draw.Slate, 'k': draw.Coal,
}

var arts = [...]Art{
	layout.Normal: {
		size:  draw.Pt(3, 1),
		water: draw.Sprite{"·"}, clear: draw.Sprite{"~"}, miss: draw.Sprite{"○"}, hit: draw.Sprite{"✕"}, marked: draw.Sprite{"◎"},
		cursor: draw.Sprite{"[ ]"}, lastShot: draw.Sprite{"( )"},
	},
	layout.Large: {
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
		ripple: draw.Sprite{
			"  ~  ",
			" ~ ~ ",
			"  ~  ",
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
	layout.Huge: {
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
		ripple: draw.Sprite{
			"       ",
			"  -~-  ",
			"  ~ ~  ",
			"  -~-  ",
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

// NarrowArt is the normal scale in squares of two columns, which share the
// gaps between them.
var NarrowArt = func() Art {
	art := arts[layout.Normal]
	art.size.X, art.overhang = 2, 1
	return art
}()

// ArtFor returns the art of the page's scale.
func ArtFor(p *layout.Page) *Art { return &arts[p.Scale] }
