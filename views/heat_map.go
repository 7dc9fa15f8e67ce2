package views

import (
	"fmt"
	"math"
	"slices"
	"unicode"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// heatMap writes each open square's chance in it, on a background that is
// brighter for a higher chance.
func (s seaPicture) heatMap(b Board) {
	shades := [...]struct{ bg, fg draw.Colour }{{deep, mist}, {heat1, foam}, {heat2, coal}, {heat3, coal}, {heat4, coal}}
	// One near-certain square must not leave all the others in the coldest shade.
	hottest := min(max(slices.Max(b.Heat[:]), 0.01), 0.4)
	for square := range s.squares {
		chance := b.Heat[square]
		if b.Sea.Marks[square] != battleship.Unknown || chance == 0 {
			continue
		}
		shade := shades[int(math.Pow(clamp(chance/hottest, 0, 1), 1.5)*(float64(len(shades))-0.01))]
		s.flood(square, shade.bg)
		label := fmt.Sprintf("%2.0f ", 100*chance)
		if label == "100 " { // three digits would run into the next square
			label = " ✓ "
		}
		s.put(square, draw.Sprite{label}, shade.fg)
	}
	for _, shot := range b.Last {
		if s.art.size.Y > 1 {
			s.bracket(shot.Square, s.art.cursor, ember, none)
		} else {
			s.Set(s.corner(shot.Square).Plus(2, 0), '◂', foam, ember)
		}
	}
}

// drawAimOverHeat draws the marks and the cursor without hiding the cursor's figure.
func (s seaPicture) drawAimOverHeat(b Board) {
	if !b.Active {
		return
	}
	at := s.corner(b.Cursor)
	figure := [2]rune{s.At(at).Glyph, s.At(at.Plus(1, 0)).Glyph}
	s.drawAim(b)
	if s.art.size.Y == 1 && unicode.IsDigit(figure[1]) && !slices.Contains(b.Marked, b.Cursor) {
		s.flood(b.Cursor, plum) // gold would be lost among the hottest shades
		s.Stamp(at, draw.Sprite{string(figure[:]) + "◂"}, foam)
	}
}
