package battleship

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/play/table"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// quietTime is how long the keyboard must rest once a player has carried on
// aiming after their turn.
const quietTime = 1500 * time.Millisecond

var keyTakeKeyboard = screen.Bind("enter or space", "continue", "enter", " ")

// handoff is the screen for switching players. It says "Pass the keyboard",
// and shows no board.
//
// A player who hits often thinks that they go again, and their next Enter would
// show the other fleet. So a key that aims locks the screen until all is quiet.
type handoff struct {
	guarded
	locked bool
	quiet  screen.Timer
}

func newHandoff(g *game, carriedOn bool) *handoff {
	return &handoff{guarded: newGuarded(g), locked: carriedOn}
}

func (s *handoff) Init() tea.Cmd {
	if !s.locked {
		return nil
	}
	return s.quiet.Start(s.Env.Clock, quietTime)
}

// Captures also takes the keys of a locked screen, so that each restarts the wait.
func (s *handoff) Captures(press tea.KeyMsg) bool { return s.locked || s.guarded.Captures(press) }

func (s *handoff) Update(msg tea.Msg) (event, tea.Cmd) {
	switch {
	case s.quiet.Fired(msg):
		s.locked, s.problem = false, ""
	case screen.IsBoardKey(msg), s.locked && screen.IsInput(msg):
		s.locked = true
		return nothing, s.Init()
	case s.admit(msg) && (screen.Pressed(msg, keyTakeKeyboard) || screen.ClickedItem(msg, 0)):
		s.guard.On(s.Env)
		return keyboardTaken, nil
	}
	return nothing, nil
}

func (s *handoff) View(page views.Page) layout.Frame {
	view := views.Handoff{GameHeader: s.contest(), To: table.SeatToAct(s.seen.Public), Log: s.latest(1), Problem: s.problem}
	if s.locked {
		view.Problem = s.seen.Names[view.To.Other()] + ", your turn is over."
	}
	return page.Handoff(view)
}

func (s *handoff) Keys() screen.KeyMap { return s.keyMap(keyTakeKeyboard) }
