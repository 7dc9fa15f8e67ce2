package match

import (
	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

// Friend is a second person at this keyboard.
type Friend struct {
	passive
	// SharedScreen means that both watch together once the fleets are placed.
	SharedScreen bool

	seat *Seat
}

// PassKeyboard moves the screen's Seat to the player who must act next. It is
// the only way for a screen to change whose secrets it holds.
func (f *Friend) PassKeyboard() {
	defer f.match.lock()()
	f.seat.seat = SeatToAct(f.match.game.Public())
}

// SeatToAct returns the seat that must act next when two share a keyboard.
func SeatToAct(game battleship.Public) engine.Seat {
	for _, seat := range engine.Seats() {
		if !game.Ready[seat] {
			return seat
		}
	}
	return game.Turn
}
