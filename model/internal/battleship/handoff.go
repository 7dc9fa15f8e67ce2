package battleship

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/match"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/views"
)

var keyTakeKeyboard = screen.Bind("enter or space", "continue", "enter", " ")

// handoff is the screen for switching players. It says "Pass the keyboard",
// and shows no board.
type handoff struct{ guarded }

func newHandoff(g *game) *handoff { return &handoff{newGuarded(g)} }

func (s *handoff) Update(msg tea.Msg) (event, tea.Cmd) {
	if s.admit(msg) && (screen.Pressed(msg, keyTakeKeyboard) || screen.ClickedItem(msg, 0)) {
		s.guard.On(s.env)
		return keyboardTaken, nil
	}
	return nothing, nil
}

func (s *handoff) View(page views.Page) views.Frame {
	return page.Handoff(views.Handoff{Contest: s.contest(), To: match.Due(s.seen.Public), Log: s.latest(1), Problem: s.problem})
}

func (s *handoff) Keys() screen.KeyMap { return s.keyMap(keyTakeKeyboard) }
