package battleship

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
)

// ghost is a ship that follows the cursor. The placing and movingShip states
// both have one.
type ghost struct {
	rules battleship.Rules
	// wanted is where the player last moved the ship. Rotating may leave it over
	// the edge, so that rotating again brings the ship back to the same place.
	wanted battleship.Ship
	grip   int // which of its squares the mouse holds, counted from the head
	input  screen.SquareInput
}

// ship returns the ship where it now lies.
func (h *ghost) ship() battleship.Ship { return h.rules.Nudge(h.wanted) }

// at returns the ship with its head on a square.
func (h *ghost) at(head battleship.Square) battleship.Ship {
	ship := h.wanted
	ship.Head = head
	return ship
}

// toggleOrientation turns the ship between horizontal and vertical, about its head.
func (h *ghost) toggleOrientation() { h.wanted.Orientation = h.wanted.Orientation.Turned() }

// follow moves and rotates the ship as a key or the mouse asks. A gesture that
// chose a square gives the square for the ship's head.
func (h *ghost) follow(msg tea.Msg) screen.Gesture {
	pointer, isPointer := msg.(screen.PointerMsg)
	gesture := h.input.Update(msg, h.rules, h.ship().Head, placingKeys.rotate, fleetKeys.undo, fleetKeys.scatter, fleetKeys.previous)
	if pointer.Button == tea.MouseButtonRight || gesture.Kind == screen.NoGesture && screen.Pressed(msg, placingKeys.rotate) {
		h.toggleOrientation()
		if gesture.Kind == screen.NoGesture {
			return screen.Gesture{Kind: screen.Moved, Square: h.ship().Head}
		}
	}
	if gesture.Kind == screen.Moved || gesture.Kind == screen.Chose && isPointer {
		if isPointer {
			gesture.Square = h.headFor(gesture.Square)
		}
		h.wanted = h.rules.Nudge(h.at(gesture.Square))
		gesture.Square = h.wanted.Head
	}
	return gesture
}

// headFor returns where the head is when the mouse holds the ship over a square.
func (h *ghost) headFor(pointed battleship.Square) battleship.Square {
	if h.wanted.Orientation == battleship.Vertical {
		return h.rules.At(pointed.Row()-h.grip, pointed.Col())
	}
	return h.rules.At(pointed.Row(), pointed.Col()-h.grip)
}

// addTo puts the ship in a view. check says why a ship does not fit.
func (h *ghost) addTo(view *views.Placing, check func(battleship.Ship) error) {
	ship := h.at(h.input.Preview(h.rules, h.ship().Head))
	view.Ghost, view.Fits, view.Prompt.Typed = &ship, check(ship) == nil, h.input.Text()
	view.Board.Active, view.Board.Cursor = true, ship.Head
}

func invalidPlacement(err error) string { return "Not a valid placement: " + err.Error() + "." }
