package sea

import (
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

// StampFlagship draws the flagship, whose hull lies in the row of the horizon.
func StampFlagship(c draw.Canvas, left, horizon int) {
	Flagship.Each(draw.Pt(left, horizon+1-len(Flagship)), func(at draw.Point, glyph rune) {
		if glyph == '●' { // a porthole
			c.Set(at, glyph, draw.Slate, draw.Steel)
		} else {
			c.Set(at, glyph, draw.Steel, draw.None)
		}
	})
}
