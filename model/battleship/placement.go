package battleship

import (
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/model/screen"
	"example.com/warroom/views/draw"
)

var fleetKeys = struct{ undo, scatter, pickUp, previous key.Binding }{
	undo:     screen.Bind("u", "undo", "u", "backspace"),
	scatter:  screen.Bind("s", "scatter", "s"),
	pickUp:   screen.Bind("tab", "pick up", "tab"),
	previous: screen.Bind("p", "previous fleet", "p"),
}

// placement is what the placing, movingShip and confirming states share.
type placement struct {
	last     battleship.Ship // the ship handled last; the next one starts near it
	placedAt time.Time       // when Enter placed the latest ship
	lifted   lift            // the ship picked up last
	nextLift int             // the ship that Tab picks up
}

// replaceFleet places a ship, or moves one.
func (g *game) replaceFleet(fleet battleship.Fleet) tea.Cmd {
	return g.arrange(func(d match.Draft, seen table.State) (match.Draft, error) { return d.Replace(seen, fleet), nil })
}

// changeFleet follows the keys that undo, scatter and lay out the previous fleet. For any other it returns nil.
func (g *game) changeFleet(msg tea.Msg) tea.Cmd {
	seed, games := g.seed, g.Env.Games
	switch {
	case screen.Pressed(msg, fleetKeys.undo):
		if undone, _ := g.draft.Undo(g.seen); len(undone.Fleet) == len(g.seen.Fleet)-1 {
			g.placement.last = g.seen.Fleet[len(undone.Fleet)]
		}
		return g.arrange(match.Draft.Undo)
	case screen.Pressed(msg, fleetKeys.scatter):
		return g.arrange(func(d match.Draft, seen table.State) (match.Draft, error) { return d.Scatter(seen, seed), nil })
	case screen.Pressed(msg, fleetKeys.previous):
		return g.arrange(func(d match.Draft, seen table.State) (match.Draft, error) { return d.Previous(seen, games) })
	default:
		return nil
	}
}

// pickUp reports whether msg picks up a placed ship, by Tab or by a click on it.
func (g *game) pickUp(msg tea.Msg) bool {
	if screen.Pressed(msg, fleetKeys.pickUp) && len(g.seen.Fleet) > 0 {
		g.placement.lifted = lift{index: g.placement.nextLift % len(g.seen.Fleet)}
		return true
	}
	pointer, _ := msg.(screen.PointerMsg)
	return screen.Clicked(msg) && pointer.Kind == draw.OnSquare && g.pickUpAt(pointer.Square, true)
}

// pickUpAt picks up the ship on a square, and reports whether there is one.
func (g *game) pickUpAt(square battleship.Square, byMouse bool) bool {
	for i, ship := range g.seen.Fleet {
		if grip := slices.Index(ship.Squares(), square); grip >= 0 {
			g.placement.lifted = lift{index: i, grip: grip, pressed: byMouse}
			return true
		}
	}
	return false
}
