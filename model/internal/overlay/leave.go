package overlay

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/screen"
	"example.com/warroom/views"
)

var leaveKeys = struct{ yes, no key.Binding }{
	yes: screen.Bind("y", "yes", "y", "enter"),
	no:  screen.Bind("n", "no", "n", "esc"),
}

// Leave asks whether to leave a game when that would cost something.
type Leave struct {
	To      screen.Destination // where a yes leads
	Warning string
}

// Update implements screen.Overlay.
func (l *Leave) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	switch {
	case screen.Pressed(msg, leaveKeys.yes), screen.ClickedItem(msg, 0):
		return l.To, nil
	case screen.Pressed(msg, leaveKeys.no), screen.ClickedItem(msg, 1):
		return screen.CloseOverlay{}, nil
	default:
		return nil, nil
	}
}

// View implements screen.Overlay.
func (l *Leave) View(page views.Page) views.Frame {
	verb := "Leave"
	if _, quits := l.To.(screen.Quit); quits {
		verb = "Quit"
	}
	return page.Question(views.Question{
		Title: verb + " this game?", Text: l.Warning,
		Buttons: []views.Button{{Label: verb, Key: "y"}, {Label: "Keep playing", Key: "n"}},
	})
}

// Keys implements screen.Overlay.
func (*Leave) Keys() screen.KeyMap {
	return screen.KeyMap{Short: []key.Binding{leaveKeys.yes, leaveKeys.no}}
}
