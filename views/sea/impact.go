package sea

import (
	"math"
	"slices"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/draw"
)

// The course of a sinking, in fractions of its time.
const (
	flashEnd     = 0.08 // the whole hull is white until then
	blastSpread  = 0.3  // how long the blasts take to reach the far end
	blastTime    = 0.3
	sinkingStart = 0.55 // when the hull begins to sink
)

// impact draws the splash, the blast or the sinking of a shot. It touches only
// the shot's own squares and open water, so it never hides another result.
func (s picture) impact(shot battleship.Shot, b Board) {
	own := []battleship.Square{shot.Square}
	if shot.Result == battleship.Sunk {
		own = shot.Ship.Squares()
	}
	e := effect{picture: s}
	for square := range s.squares {
		mark := b.Sea.Marks[square]
		e.drawable[square] = (mark == battleship.Unknown || mark == battleship.Clear) && !covers(b.Ships, square) ||
			s.inPixels() && slices.Contains(own, square)
	}
	switch shot.Result {
	case battleship.Miss:
		colour := stageAt(b.Impact, draw.Foam, draw.Mist, draw.Ripple, draw.Wash)
		e.ring(shot.Square, 0.3+b.Impact, colour, stageAt(b.Impact, '≈', '≈', '~'))
		e.ball(shot.Square, 0, 0.6*(1-1.5*b.Impact), draw.Foam, draw.Foam, draw.Mist)
	case battleship.Sunk:
		e.sinking(shot, b.Impact)
	default:
		e.blast(shot.Square, b.Impact)
	}
}

// effect is a sea on which only some squares may be drawn over.
type effect struct {
	picture
	drawable [battleship.Squares]bool
}

// stageAt returns the stage that has been reached at an age from 0 to 1.
func stageAt[T any](age float64, stages ...T) T {
	return stages[draw.Clamp(int(age*float64(len(stages))), 0, len(stages)-1)]
}

// sinking draws a flash, blasts that run along the hull from the shot, the
// hull going under from its bow, and then smoke and bubbles.
func (e effect) sinking(shot battleship.Shot, age float64) {
	squares := shot.Ship.Squares()
	struck := slices.Index(squares, shot.Square)
	blastAge := func(i int) float64 {
		distance := math.Abs(float64(i-struck)) / float64(max(struck, len(squares)-1-struck, 1))
		return (age - flashEnd - blastSpread*distance) / blastTime
	}
	sunk := (age - sinkingStart) / (1 - sinkingStart)
	if e.inPixels() {
		colour := stageAt(2.5*age, draw.Foam, draw.Mist, draw.Ripple, draw.Wash, draw.None)
		e.ring(shot.Square, 0.5+7*age, colour, 0)
		e.sinkingHull(shot.Ship, age, sunk, blastAge)
	}
	for i, square := range squares {
		switch {
		case e.inPixels():
		case age < flashEnd:
			e.fill(square, draw.Foam)
			e.Set(e.middle(square), '✸', draw.Ember, draw.None)
		case sunk*1.3 < float64(i+1)/float64(len(squares)):
			e.hit(square)
		}
		if sunk > 0 {
			rise := math.Mod(sunk+0.37*float64(i), 1)
			e.dot(square, 0.3-0.6*rise, -0.6-sunk, draw.Smoke, '░')
			lift, radius := 0.4+sunk+0.3*float64(i%2), 0.7*(1-sunk)
			e.ball(square, lift, radius, draw.Pewter, draw.Smoke, draw.Smoke, draw.Drowned)
			e.dot(square, 0.2, 0.9-0.5*rise, stageAt(rise, draw.Ripple, draw.Mist, draw.Foam), '°')
			e.dot(square, -0.7, 0.3-0.6*rise, stageAt(rise, draw.Foam, draw.Mist, draw.Ripple), '°')
		}
		e.blast(square, blastAge(i))
	}
}

// sinkingHull draws a large ship whole, then burning, and leaves what has sunk as a wreck.
func (e effect) sinkingHull(ship battleship.Ship, age, sunk float64, blastAge func(i int) float64) {
	sunkTo := int(sunk * 1.2 * float64(ship.Size*e.art.size.X))
	e.eachHullPixel(ship, func(at draw.Point, i int, pixel hullPixel) {
		switch {
		case age < flashEnd:
			e.SetPixel(at, draw.Foam)
		case blastAge(i) < 0.5:
			e.SetPixel(at, pixel.colour)
		case pixel.along > sunkTo:
			flicker := (pixel.along*pixel.along + 3*pixel.across + int(age*20)) % 5
			flames := [...]draw.Colour{draw.Ember, draw.Blaze, draw.Charred, draw.Ember, draw.Spark}
			e.SetPixel(at, flames[flicker])
		case pixel.along > sunkTo-3:
			e.SetPixel(at, [...]draw.Colour{draw.Foam, draw.Mist, draw.Ripple}[sunkTo-pixel.along])
		}
	})
}

// blast draws a ball of fire that throws out sparks, at an age from 0 to 1.
func (e effect) blast(square battleship.Square, age float64) {
	if age < 0 || age >= 1 {
		return
	}
	if !e.inPixels() {
		e.ring(square, 0.6+age, stageAt(age, draw.Heat4, draw.Flame, draw.Rust), stageAt(age, '✸', '*', '·'))
		if age < 0.5 {
			e.fill(square, stageAt(2*age, draw.Heat4, draw.Blaze))
			e.Set(e.middle(square), '✕', draw.Ember, draw.None)
		}
		return
	}
	const sparks = 7
	for i := range sparks {
		sin, cos := math.Sincos(2*math.Pi*float64(i)/sparks + float64(square))
		e.dot(square, cos*(0.7+age), sin*(0.7+age), stageAt(age, draw.Spark, draw.Blaze, draw.Ember), 0)
	}
	cooling := []draw.Colour{draw.Foam, draw.Foam, draw.Spark, draw.Blaze, draw.Ember, draw.Smoke}
	heat := cooling[int(age*3):]
	e.ball(square, 0.3*age, math.Sin(math.Pi*(0.2+0.8*age)), heat[:4]...)
}

// ring draws a circle round a square. Its radius is in squares.
func (e effect) ring(square battleship.Square, radius float64, colour draw.Colour, glyph rune) {
	dots := 12
	if e.inPixels() {
		dots = int(8 * radius * float64(e.art.size.X))
	}
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(dots))
		e.dot(square, cos*radius, sin*radius, colour, glyph)
	}
}

// ball draws a disc of pixels, lifted above a square and coloured from its centre out.
func (e effect) ball(square battleship.Square, lift, radius float64, colours ...draw.Colour) {
	if !e.inPixels() {
		return
	}
	width, height := e.art.size.X, 2*e.art.size.Y
	for y := -height; y <= height; y++ {
		for x := -width; x <= width; x++ {
			right, down := float64(x)/float64(width), float64(y)/float64(height)
			if distance := math.Hypot(right, down); distance < radius {
				e.dot(square, right, down-lift, stageAt(distance/radius, colours...), 0)
			}
		}
	}
}

// dot draws a pixel, or else a glyph, some squares away from the middle of a square.
func (e effect) dot(square battleship.Square, right, down float64, colour draw.Colour, glyph rune) {
	size, rows := e.art.size, 1
	from := e.middle(square)
	if e.inPixels() {
		rows, from = 2, e.pixelCorner(square).Plus(size.X/2, size.Y-1)
	}
	at := from.Plus(int(math.Round(right*float64(size.X))), int(math.Round(down*float64(size.Y*rows))))
	x, y := at.X-seaCorner.X, at.Y/rows-seaCorner.Y
	row, col := y/size.Y, x/size.X
	switch {
	case colour == draw.None || x < 0 || y < 0 || row >= e.side || col >= e.side || !e.drawable[battleship.At(row, col)]:
	case e.inPixels():
		e.SetPixel(at, colour)
	default:
		e.Set(at, glyph, colour, draw.None)
	}
}
