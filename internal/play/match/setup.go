package match

import (
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/opponent"
)

// Setup describes a new game of Battleship. Empty names get
// defaults, no Opponent means Friend, and no Rules means the classic ones.
type Setup struct {
	Names    [2]string
	Opponent opponent.Opponent
	Rules    battleship.Rules
	// SharedScreen lets two friends watch together: once the fleets are placed,
	// both seas show only shots.
	SharedScreen bool
	// Tips says which of two friends may ask for tips. Against the computer, the
	// player always may.
	Tips  [2]bool
	First library.FirstShot
}
