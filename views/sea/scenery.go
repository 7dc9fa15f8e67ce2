package sea

import (
	"strings"

	"example.com/warroom/views/draw"
)

// Flagship is the ship in the pictures above menus.
var Flagship = draw.Sprite{
	"              ▗▖ │                  ",
	"      ──▄▄▄ ▗▄██▄█▄▖ █ ▄▄▄──        ",
	"  ▄▄▄▄▄▄███▄████████▄█▄███▄▄▄▄▄▄▄▄▄▖",
	"  ▝█████●███●███●███●███●████████▀  ",
}

// Night draws stars down to the row of the horizon, and waves below it.
func Night(c draw.Canvas, horizon int) {
	size := c.Size
	c.Fill(draw.Pt(0, horizon+1), size, ' ', draw.None, draw.Cobalt)
	for i := range size.X / 5 {
		c.Set(draw.Pt(i*37%size.X, i*5%max(horizon-1, 1)), '·', draw.Ripple, draw.None)
		c.Set(draw.Pt(i*5+i%3, horizon+1+i%(size.Y-horizon-1)), '≈', draw.Mist, draw.None)
	}
}

// StampShip draws a ship's sprite: block glyphs are its hull, and any other
// glyph inside the hull is a fitting on its deck.
func StampShip(c draw.Canvas, at draw.Point, s draw.Sprite) {
	s.Each(at, func(at draw.Point, glyph rune) {
		if strings.ContainsRune("●○║", glyph) {
			c.Set(at, glyph, draw.Slate, draw.Steel)
		} else {
			c.Set(at, glyph, draw.Steel, draw.None)
		}
	})
}
