package battleship

import (
	"fmt"
	"math"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

var placingKeys = struct{ move, rotate, place key.Binding }{
	move:   screen.Hint("←↑↓→", "move"),
	rotate: screen.Bind("r", "rotate", "r"),
	place:  screen.Described(screen.KeySelect, "place"),
}

// placing is cursor placement: the next ship follows the cursor as a ghost, r
// toggles its orientation, and Enter places it.
type placing struct {
	*game
	ghost   ghost
	problem string
}

func newPlacing(g *game) *placing {
	rules, next := g.seen.Rules, g.placement.last
	next.Class = rules.Fleet[len(g.seen.Fleet)]
	return &placing{game: g, ghost: ghost{rules: rules, wanted: onFreeWater(rules, g.seen.Fleet, next)}}
}

// onFreeWater returns the ship at the nearest place where it fits. It is
// rotated only if it must be, and stays where it is if there is no room.
func onFreeWater(rules battleship.Rules, placed battleship.Fleet, ship battleship.Ship) battleship.Ship {
	best, least, side := ship, math.MaxInt, rules.Side()
	for _, orientation := range []battleship.Orientation{ship.Orientation, ship.Orientation.Turned()} {
		for i := range side * side {
			try := battleship.Ship{Class: ship.Class, Head: rules.At(i/side, i%side), Orientation: orientation}
			down, right := try.Head.Row()-ship.Head.Row(), try.Head.Col()-ship.Head.Col()
			// Of two places as near, the later wins, so that ships run down the sea.
			if distance := down*down + right*right; distance <= least && rules.CheckPlacement(placed, try) == nil {
				best, least = try, distance
			}
		}
		if least < math.MaxInt {
			break
		}
	}
	return best
}

func (s *placing) Captures(press tea.KeyMsg) bool { return s.ghost.input.Captures(press) }

func (s *placing) Update(msg tea.Msg) (event, tea.Cmd) {
	if screen.IsInput(msg) {
		if s.problem = s.boardRefusal(msg); s.problem != "" {
			return nothing, nil
		}
		s.placement.last = s.ghost.ship()
	}
	if s.pickUp(msg) {
		return pickedUp, nil
	}
	var cmd tea.Cmd
	switch gesture := s.ghost.follow(msg); {
	case gesture.Kind == screen.Typing, gesture.Kind == screen.Moved:
	case gesture.Kind == screen.Mistyped:
		s.problem = words.Sentence(gesture.Err)
	case gesture.Kind == screen.Chose:
		cmd = s.place(s.ghost.at(gesture.Square))
	case screen.Pressed(msg, fleetKeys.pickUp):
		s.problem = "No ship is placed yet."
	default:
		if cmd = s.changeFleet(msg); cmd == nil {
			return nothing, nil
		}
	}
	if screen.IsInput(msg) {
		s.guard.Off()
	}
	return nothing, cmd
}

func (s *placing) check(ship battleship.Ship) error {
	return s.seen.Rules.CheckPlacement(s.seen.Fleet, ship)
}

func (s *placing) place(ship battleship.Ship) tea.Cmd {
	if err := s.check(ship); err != nil {
		s.problem = invalidPlacement(err)
		return nil
	}
	cmd := s.replaceFleet(append(slices.Clip(s.seen.Fleet), ship))
	s.placement.last, s.placement.placedAt = ship, s.Env.InputTime()
	return cmd
}

func (s *placing) View(page views.Page) layout.Frame {
	ship := s.ghost.ship()
	instruction := fmt.Sprintf("%s, place your %s: %v", s.name(), ship.Name, ship.Head)
	if !s.seen.Rules.HasRoom(s.seen.Fleet) {
		instruction = "There is no room left for the " + ship.Name + ". Undo, or scatter afresh."
	}
	view := s.fleetView(layout.Prompt{Text: instruction, Problem: s.problem})
	s.ghost.addTo(&view, s.check)
	return page.Placing(view)
}

// Keys fits the footer, with the way back, into 80 columns. Whoever has placed
// a ship needs no reminder of the arrows. A narrow footer gives up rotate
// before scatter, since the board's border can show it.
func (s *placing) Keys() screen.KeyMap {
	k := placingKeys
	own := []key.Binding{
		screen.Hint("←↑↓→ hjkl", "move (or the mouse)"), aimingKeys.square,
		screen.Described(k.place, "place (or space, click)"), screen.Described(k.rotate, "rotate (or right click)"),
	}
	switch {
	case len(s.seen.Fleet) > 0:
		return s.fleetKeyMap(own, k.place, fleetKeys.scatter, k.rotate, fleetKeys.undo, fleetKeys.pickUp)
	case s.seen.Previous != nil:
		return s.fleetKeyMap(own, k.place, fleetKeys.scatter, k.rotate, fleetKeys.previous)
	default:
		return s.fleetKeyMap(own, k.place, fleetKeys.scatter, k.rotate, k.move)
	}
}
