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
	screen.Base
	screen.Ask
}

func newQuestion(env *screen.Env, ask screen.Ask) *questionOverlay {
	return &questionOverlay{screen.Base{Env: env}, ask}
}

// leaveQuestion returns the question whether to leave a game in spite of a warning.
func leaveQuestion(to screen.Destination, warning string) screen.Ask {
	verb := "Leave"
	if _, quits := to.(screen.Quit); quits {
		verb = "Quit"
	}
	return screen.Ask{Title: verb + " this game?", Text: warning, Yes: verb, Then: to}
}

// Update implements tea.Model.
func (q *questionOverlay) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	q.Resize(msg)
	switch {
	case screen.Pressed(msg, questionKeys.yes), screen.ClickedItem(msg, 0):
		return q, q.GoTo(q.Then)
	case screen.Pressed(msg, questionKeys.no), screen.ClickedItem(msg, 1):
		return q, q.GoTo(screen.CloseOverlay{})
	default:
		return q, nil
	}
}

// View implements tea.Model.
func (q *questionOverlay) View() string { return screen.Frame(q).String() }

// Draw implements screen.Screen.
func (q *questionOverlay) Draw(page views.Page) layout.Frame {
	return page.Question(views.Question{
		Title: q.Title, Text: q.Text,
		Buttons: []layout.Button{{Label: q.Yes, Key: "y"}, {Label: cmp.Or(q.No, "Keep playing"), Key: "n"}},
	})
}

// Keys implements screen.Screen.
func (q *questionOverlay) Keys() screen.KeyMap {
	yes := screen.Described(questionKeys.yes, strings.ToLower(q.Yes))
	no := screen.Described(questionKeys.no, strings.ToLower(cmp.Or(q.No, "Keep playing")))
	return screen.KeyMap{Short: []key.Binding{yes, no}}
}
