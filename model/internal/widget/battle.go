package widget

import (
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/internal/screen"
)

// KeyOtherBoard turns to the other board, in a window that holds only one.
var KeyOtherBoard = screen.Bind("tab", "the other board", "tab")

// TurnNumber returns the number of the turn in which shooter fires after these
// volleys. A turn holds both players' shots.
func TurnNumber(volleys []battleship.Volley, shooter engine.Seat) int {
	changes := 0
	for _, volley := range slices.Backward(volleys) {
		if volley.Seat != shooter {
			changes, shooter = changes+1, volley.Seat
		}
	}
	return changes/2 + 1
}
