package battleship

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"

	"example.com/warroom/model/screen"
)

// keyMap is for a state whose keys all fit in the footer.
func (g *game) keyMap(keys ...key.Binding) screen.KeyMap {
	return screen.FooterKeys(append(keys, g.Env.Back)...)
}

// fleetKeyMap is for the states that work on a fleet. The help lists the
// state's own keys, and then those that change the fleet.
func (g *game) fleetKeyMap(own []key.Binding, footer ...key.Binding) screen.KeyMap {
	keys := g.keyMap(footer...)
	keys.Full = slices.Concat(own, []key.Binding{
		screen.Described(fleetKeys.scatter, "scatter the ships"), screen.Described(fleetKeys.undo, "undo (or backspace)"),
		screen.Described(fleetKeys.pickUp, "move a ship (or drag)"),
		screen.OnlyIf(!g.seen.Published, screen.Described(fleetKeys.previous, "your previous fleet")), g.Env.Back,
	})
	return keys
}

// firingKeyMap is for the states with a cursor on the other sea. The help lists
// the state's own keys after those that aim.
func (g *game) firingKeyMap(own []key.Binding, footer ...key.Binding) screen.KeyMap {
	heatMap := screen.OnlyIf(g.seen.TipsAllowed, screen.Described(tipKeys.heatMap, "heat map of chances"))
	otherBoard := screen.OnlyIf(!g.seen.Solo, screen.Described(screen.KeyOtherBoard, "other board, if hidden"))
	resign := screen.OnlyIf(g.seen.Firing() && !g.seen.Solo, resigningKeys.resign)
	keys := g.keyMap(footer...)
	keys.Full = slices.Concat(
		[]key.Binding{screen.Hint("←↑↓→ hjkl", "aim (or the mouse)"), aimingKeys.square}, own,
		[]key.Binding{heatMap, otherBoard, resign, g.Env.Back},
	)
	return keys
}
