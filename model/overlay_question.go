package model

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// Enter fires and turns cards, so it must never agree.
var questionKeys = struct{ yes, no key.Binding }{
	yes: screen.Bind("y", "yes", "y"),
	no:  screen.Bind("n", "no", "n", "esc", "enter"),
}

// questionOverlay asks before something that would cost the player.
type questionOverlay struct {
	screen.Question
	To screen.Destination // where a yes leads
}

// newLeaveQuestion returns the question whether to leave a game in spite of a warning.
func newLeaveQuestion(to screen.Destination, warning string) *questionOverlay {
	verb := "Leave"
	if _, quits := to.(screen.Quit); quits {
		verb = "Quit"
	}
	return &questionOverlay{screen.Question{Title: verb + " this game?", Text: warning, Yes: verb}, to}
}

// Update implements screen.Overlay.
func (q *questionOverlay) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	switch {
	case screen.Pressed(msg, questionKeys.yes), screen.ClickedItem(msg, 0):
		return q.To, nil
	case screen.Pressed(msg, questionKeys.no), screen.ClickedItem(msg, 1):
		return screen.CloseOverlay{}, nil
	default:
		return nil, nil
	}
}

// View implements screen.Overlay.
func (q *questionOverlay) View(page views.Page) layout.Frame {
	return page.Question(views.Question{
		Title: q.Title, Text: q.Text,
		Buttons: []layout.Button{{Label: q.Yes, Key: "y"}, {Label: cmp.Or(q.No, "Keep playing"), Key: "n"}},
	})
}

// Keys implements screen.Overlay.
func (q *questionOverlay) Keys() screen.KeyMap {
	yes := screen.Described(questionKeys.yes, strings.ToLower(q.Yes))
	no := screen.Described(questionKeys.no, strings.ToLower(cmp.Or(q.No, "Keep playing")))
	return screen.KeyMap{Short: []key.Binding{yes, no}}
}
