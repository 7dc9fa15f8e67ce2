package views

import (
	"slices"

	"example.com/warroom/engine/battleship"
)

// ghost draws the ship about to be placed. Squares that collide are marked,
// and so is the whole ship if it is only too close.
func (s seaPicture) ghost(ghost battleship.Ship, fits bool, placed battleship.Fleet) {
	var taken []battleship.Square
	for _, ship := range placed {
		taken = append(taken, ship.Squares()...)
	}
	collides := func(square battleship.Square) bool { return slices.Contains(taken, square) }
	tooClose := !fits && !slices.ContainsFunc(ghost.Squares(), collides)
	hull := lagoon
	if !fits {
		hull = coral
	}
	for i, square := range ghost.Squares() {
		glyph := '□'
		if tooClose || collides(square) {
			glyph = '!'
		}
		s.section(ghost, i, square, glyph, hull, coal)
	}
	s.cursor(ghost.Head)
}
