package battleship

import (
	"time"

	"github.com/charmbracelet/bubbles/key"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/internal/screen"
)

var draftKeys = struct{ undo, scatter key.Binding }{
	undo:    screen.Bind("u", "undo", "u", "backspace"),
	scatter: screen.Bind("s", "scatter", "s"),
}

// draft is one player's work on a fleet until it is confirmed. The placing and
// confirming states pass it between them.
type draft struct {
	history  []battleship.Fleet // the fleet before each change, for undo
	last     battleship.Ship    // the ship handled last; the next one starts where it was
	placedAt time.Time          // when Enter placed the latest ship
}

// change replaces the fleet in a way that can be undone.
func (d *draft) change(g *game, fleet battleship.Fleet) error {
	const memory = 100
	d.history = append(d.history[max(len(d.history)-memory, 0):], g.seen.Fleet)
	return g.seat.Arrange(fleet)
}

// scatter keeps some ships, and places the rest at random.
func (d *draft) scatter(g *game, kept battleship.Fleet) error {
	const scatterBranch = 0
	g.scatters++
	return d.change(g, g.seen.Rules.Scatter(g.seed.Branch(scatterBranch).Branch(g.scatters).Rand(), kept))
}

// undo takes back the last change. Where none is remembered, as in a continued
// game, it lifts the last ship.
func (d *draft) undo(g *game) error {
	fleet := g.seen.Fleet
	switch last := len(d.history) - 1; {
	case last >= 0:
		fleet, d.history = d.history[last], d.history[:last]
	case len(fleet) > 0:
		fleet = fleet[:len(fleet)-1]
	}
	if len(fleet) == len(g.seen.Fleet)-1 {
		d.last = g.seen.Fleet[len(fleet)]
	}
	return g.seat.Arrange(fleet)
}
