package battleship

import (
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/model/screen"
	"example.com/warroom/views/draw"
)

var draftKeys = struct{ undo, scatter, pickUp, previous key.Binding }{
	undo:     screen.Bind("u", "undo", "u", "backspace"),
	scatter:  screen.Bind("s", "scatter", "s"),
	pickUp:   screen.Bind("tab", "pick up", "tab"),
	previous: screen.Bind("p", "previous fleet", "p"),
}

// draft is one player's work on a fleet until it is confirmed. The placing,
// movingShip and confirming states pass it between them.
type draft struct {
	history  []battleship.Fleet               // the fleet before each change, for undo
	last     battleship.Ship                  // the ship handled last; the next one starts near it
	placedAt time.Time                        // when Enter placed the latest ship
	lifted   lift                             // the ship picked up last
	nextLift int                              // the ship that Tab picks up
	previous screen.Request[battleship.Fleet] // the search for the previous fleet; any change cancels it
}

// change replaces the fleet in a way that can be undone.
func (d *draft) change(g *game, fleet battleship.Fleet) error {
	const memory = 100
	d.previous.Cancel()
	d.nextLift, d.placedAt = 0, time.Time{}
	d.history = append(d.history[max(len(d.history)-memory, 0):], g.seen.Fleet)
	return g.arrange(fleet)
}

// scatter keeps some ships, and places the rest at random.
func (d *draft) scatter(g *game, kept battleship.Fleet) error {
	const scatterBranch = 0
	g.scatters++
	return d.change(g, g.seen.Rules.Scatter(g.seed.Branch(scatterBranch).Branch(g.scatters).Rand(), kept))
}

// askForPrevious lays out the fleet of the table's previous game, or else starts
// a search of the saved games.
func (d *draft) askForPrevious(g *game) (tea.Cmd, error) {
	if g.seen.Previous != nil {
		return nil, d.change(g, g.seen.Previous)
	}
	games, player, rules := g.env.Games, g.seen.Players[g.seen.Seat], g.seen.Rules
	return d.previous.Ask(func() battleship.Fleet { return history.PreviousFleet(games, player, rules) }), nil
}

// layOut takes the fleet that a search found.
func (d *draft) layOut(g *game, found battleship.Fleet) error {
	if found == nil {
		return history.ErrNoPreviousFleet
	}
	return d.change(g, found)
}

// pickUp reports whether msg picks up a placed ship, by Tab or by a click on it.
func (d *draft) pickUp(g *game, msg tea.Msg) bool {
	if screen.Pressed(msg, draftKeys.pickUp) && len(g.seen.Fleet) > 0 {
		d.take(g, lift{index: d.nextLift % len(g.seen.Fleet)})
		return true
	}
	pointer, _ := msg.(screen.PointerMsg)
	return screen.Clicked(msg) && pointer.Kind == draw.OnSquare && d.pickUpAt(g, pointer.Square, true)
}

// pickUpAt picks up the ship on a square, and reports whether there is one.
func (d *draft) pickUpAt(g *game, square battleship.Square, byMouse bool) bool {
	for i, ship := range g.seen.Fleet {
		if grip := slices.Index(ship.Squares(), square); grip >= 0 {
			d.take(g, lift{index: i, grip: grip, pressed: byMouse})
			return true
		}
	}
	return false
}

func (d *draft) take(g *game, lifted lift) {
	d.lifted = lifted
	d.previous.Cancel()
	g.guard.Off()
}

// undo takes back the last change. Where none is remembered, as in a continued
// game, it lifts the last ship.
func (d *draft) undo(g *game) error {
	fleet := g.seen.Fleet
	d.previous.Cancel()
	switch last := len(d.history) - 1; {
	case last >= 0:
		fleet, d.history = d.history[last], d.history[:last]
	case len(fleet) > 0:
		fleet = fleet[:len(fleet)-1]
	}
	if len(fleet) == len(g.seen.Fleet)-1 {
		d.last = g.seen.Fleet[len(fleet)]
	}
	return g.arrange(fleet)
}
