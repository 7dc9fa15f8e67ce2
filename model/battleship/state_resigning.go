package battleship

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

var resigningKeys = struct{ resign, yes, no key.Binding }{
	resign: screen.Bind("x", "resign", "x"),
	yes:    screen.Bind("y", "resign", "y"),
	no:     screen.Bind("n", "keep playing", "n", "esc", "enter"),
}

// resigning asks "Resign?" before giving the game away.
type resigning struct {
	*game
	asked  state // the state that asked
	agreed bool
}

func (s *resigning) Captures(press tea.KeyMsg) bool { return screen.Pressed(press, resigningKeys.no) }

func (s *resigning) Update(msg tea.Msg) (event, tea.Cmd) {
	switch {
	case screen.Pressed(msg, resigningKeys.yes), screen.ClickedItem(msg, 1):
		s.agreed = true
		return nothing, s.makeMove(s.Seat.Resign, nil)
	case screen.Pressed(msg, resigningKeys.no), screen.ClickedItem(msg, 0):
		s.guard.On(s.Env) // a doubled Enter must not fire
		return keptPlaying, nil
	}
	return nothing, nil
}

func (s *resigning) View(page views.Page) layout.Frame {
	return page.Question(views.Question{
		Title:   "Resign?",
		Text:    "Both fleets are shown, and it counts as a loss for " + s.name() + ".",
		Buttons: []layout.Button{{Label: "Keep playing", Key: "n"}, {Label: "Resign", Key: "y"}},
	})
}

func (s *resigning) Keys() screen.KeyMap {
	keys := []key.Binding{resigningKeys.yes, resigningKeys.no}
	return screen.KeyMap{Short: keys, Full: keys}
}
