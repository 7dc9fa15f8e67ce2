package battleship

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

var movingKeys = struct{ putDown, putBack, next key.Binding }{
	putDown: screen.Described(screen.KeySelect, "put down"),
	putBack: screen.Bind("esc", "put back", "esc"),
	next:    screen.Described(fleetKeys.pickUp, "next ship"),
}

// lift says which placed ship was picked up, and how.
type lift struct {
	index   int  // in the fleet
	grip    int  // the square under the mouse, counted from the head
	pressed bool // the mouse button is still down
}

// movingShip holds a placed ship that has been picked up. The table keeps the
// ship where it was until it is put down, so quitting cannot lose it.
type movingShip struct {
	*game
	lift
	ghost   ghost
	dragged bool // the mouse has left the square on which it was pressed
	problem string
}

func newMovingShip(g *game) *movingShip {
	g.guard.Off()
	lifted := g.placement.lifted
	held := ghost{rules: g.seen.Rules, wanted: g.seen.Fleet[lifted.index], grip: lifted.grip}
	return &movingShip{game: g, lift: lifted, ghost: held}
}

func (s *movingShip) Captures(press tea.KeyMsg) bool {
	return screen.Pressed(press, movingKeys.putBack) || s.ghost.input.Captures(press)
}

func (s *movingShip) Update(msg tea.Msg) (event, tea.Cmd) {
	if screen.IsInput(msg) {
		s.problem = ""
	}
	dropped := s.endsDrag(msg)
	gesture := s.ghost.follow(msg)
	switch {
	case gesture.Kind == screen.Chose, gesture.Kind == screen.Moved && dropped:
		return s.putDown(s.ghost.at(gesture.Square))
	case gesture.Kind == screen.Mistyped:
		s.problem = words.Sentence(gesture.Err)
	case gesture.Kind != screen.NoGesture:
	case screen.Pressed(msg, movingKeys.putBack, fleetKeys.undo):
		return putBack, nil
	case screen.Pressed(msg, movingKeys.next):
		s.placement.lifted = lift{index: screen.Wrap(s.index, 1, len(s.seen.Fleet))}
		return pickedUp, nil
	case screen.Pressed(msg, fleetKeys.scatter, fleetKeys.previous):
		s.problem = "Put the " + s.ghost.ship().Name + " down first."
	}
	return nothing, nil
}

// endsDrag reports whether msg lets go of a ship that was dragged. After a click
// that does not move, the ship stays in hand.
func (s *movingShip) endsDrag(msg tea.Msg) bool {
	pointer, ok := msg.(screen.PointerMsg)
	if !ok || !s.pressed {
		return false
	}
	if pointer.Kind == draw.OnSquare && pointer.Square != s.seen.Fleet[s.index].Squares()[s.grip] {
		s.dragged = true
	}
	s.pressed = !pointer.Released
	return pointer.Released && s.dragged
}

// others returns the fleet without the ship in hand.
func (s *movingShip) others() battleship.Fleet {
	return slices.Delete(slices.Clone(s.seen.Fleet), s.index, s.index+1)
}

// check says why the ship cannot lie there, as if it were the last to be placed.
func (s *movingShip) check(ship battleship.Ship) error {
	rules := s.seen.Rules
	rules.Fleet = slices.Clone(rules.Fleet)
	rules.Fleet[len(s.seen.Fleet)-1] = ship.Class
	return rules.CheckPlacement(s.others(), ship)
}

func (s *movingShip) putDown(ship battleship.Ship) (happened event, cmd tea.Cmd) {
	if err := s.check(ship); err != nil {
		s.problem = invalidPlacement(err)
		return nothing, nil
	}
	if fleet := slices.Clone(s.seen.Fleet); ship == fleet[s.index] {
		happened = putBack
	} else {
		fleet[s.index] = ship
		cmd = s.replaceFleet(fleet)
	}
	s.placement.nextLift, s.placement.placedAt = s.index+1, s.Env.InputTime()
	return happened, cmd
}

func (s *movingShip) View(page views.Page) layout.Frame {
	ship := s.ghost.ship()
	view := s.fleetView(layout.Prompt{Text: fmt.Sprintf("%s, move your %s: %v", s.name(), ship.Name, ship.Head), Problem: s.problem})
	view.Board.Ships, view.Moving = s.others(), true
	s.ghost.addTo(&view, s.check)
	return page.Placing(view)
}

func (s *movingShip) Keys() screen.KeyMap {
	keys := []key.Binding{movingKeys.putDown, placingKeys.move, placingKeys.rotate, movingKeys.next, movingKeys.putBack}
	return screen.FooterKeys(keys...)
}
