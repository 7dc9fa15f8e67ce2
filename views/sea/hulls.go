package sea

import (
	"slices"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/draw"
)

// hullClass is a class of ship that has a shape of its own.
type hullClass struct {
	name   string
	size   int
	colour draw.Colour // where there is no room for a map
}

// hullClasses lists the shapes, smallest first.
var hullClasses = [...]hullClass{
	{"Boat", 1, draw.Silver},
	{"Destroyer", 2, draw.Silver},
	{"Cruiser", 3, draw.Steel},
	{"Submarine", 3, draw.Olive},
	{"Battleship", 4, draw.Teak},
	{"Carrier", 5, draw.Pewter},
}

// hullIndex returns the place in hullClasses of a class, or of the first of its size.
func hullIndex(class battleship.Class) int {
	i := slices.IndexFunc(hullClasses[:], func(c hullClass) bool { return c.name == class.Name && c.size == class.Size })
	if i < 0 {
		i = slices.IndexFunc(hullClasses[:], func(c hullClass) bool { return c.size == class.Size })
	}
	return i
}

// hullMaps holds each of hullClasses as seen from above, with its bow on the
// left. A square is wider than it is tall, so a map has the length of a vertical
// ship, and its first row marks the columns that repeat to make it longer.
type hullMaps [len(hullClasses)]draw.Sprite

var largeHulls = hullMaps{{
	"  +",
	"eSS",
	"SdS",
	"eSS",
}, {
	"  +  + ",
	" epSSSp",
	"pSSkWdS",
	" epSSSp",
}, {
	"  ++     + ",
	" epssssssse",
	"pssWkSkSkss",
	" epssssssse",
}, {
	"  +    ++  ",
	" eggdggge g",
	"gggdkkggggg",
	" eggdggge g",
}, {
	"  +   +  +   + ",
	" ettdtsSSstdtte",
	"ttkkktSkWStkkkt",
	" ettdtsSSstdtte",
}, {
	" +   +   +   +   + ",
	"epppppppppppppppppp",
	"pddWWddWWddWWddWWdp",
	"eppppppppppSkkSpppp",
	"           SSSS    ",
}}

var hugeHulls = hullMaps{{
	"   + ",
	"     ",
	"epSSS",
	"SSdWt",
	"epSSS",
}, {
	"   +     + ",
	"    epppppe",
	" epSSSSSSSp",
	"pSSkdSWkSdp",
	" epSSSSSSSp",
	"    epppppe",
}, {
	"   + +         + ",
	"   eppppppppppppe",
	" epsssWsdsdsdsssp",
	"pskkdsWSkSkSksdkp",
	" epsssWsdsdsdsssp",
	"   eppppppppppppe",
}, {
	"   +       ++    ",
	"   eeeeeeeee    g",
	"eggggdddgggggge g",
	"ggggdkSkkdggggggg",
	"eggggdddgggggge g",
	"   eeeeeeeee    g",
}, {
	"    +   +     +    +   ",
	"   epppppppppppppppppe ",
	" eptkkddtsSSSSstddkkttp",
	"ptttttddtSWdkkStddttttp",
	" eptkkddtsSSSSstddkkttp",
	"   epppppppppppppppppe ",
}, {
	"   +    +    +    +    +     ",
	" esssssssssssssssssssssssssss",
	"sdddddddddddddddddddddddddWds",
	"sddWWddWWWddWWWddWWWddWWddYds",
	"sdddddddddddddddSSSSSSddddWds",
	" esssssssssssssSSWkkWSSssssss",
}}

// hullPixel is one pixel of a ship.
type hullPixel struct {
	along, across int // from the bow, and from the first row of the map
	colour        draw.Colour
}

// pixels returns the pixels of a class's map, stretched to a length.
func (m *hullMaps) pixels(class battleship.Class, length int) []hullPixel {
	rows := m[hullIndex(class)]
	marks, spare := strings.Count(rows[0], "+"), max(length-len(rows[0]), 0)
	var pixels []hullPixel
	along := 0
	for column, mark := range rows[0] {
		repeats := 0
		if mark == '+' {
			repeats = spare / marks
			marks, spare = marks-1, spare-repeats
		}
		for range 1 + repeats {
			for across, row := range rows[1:] {
				if row[column] != ' ' {
					pixels = append(pixels, hullPixel{along, across, pixelColours[row[column]]})
				}
			}
			along++
		}
	}
	return pixels
}

// eachHullPixel calls visit with the place of each pixel of a ship, and the index of the
// square that it lies in. A pixel of water is left astern, to part ships that touch.
func (s picture) eachHullPixel(ship battleship.Ship, visit func(at draw.Point, i int, pixel hullPixel)) {
	corner, step := s.pixelCorner(ship.Head), s.art.size.X
	if ship.Orientation == battleship.Vertical {
		step = 2 * s.art.size.Y
	}
	for _, pixel := range s.art.hulls.pixels(ship.Class, ship.Size*step-1) {
		at := corner.Plus(pixel.along, pixel.across)
		if ship.Orientation == battleship.Vertical {
			at = corner.Plus(1+pixel.across, pixel.along)
		}
		visit(at, pixel.along/step, pixel)
	}
}
