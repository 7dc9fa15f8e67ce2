package battleship

import (
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/play/table"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

var (
	keySpace = screen.Bind("space", "switch players", " ")
	keyEnter = screen.Bind("enter", "switch players", "enter")
)

// switching is the screen for switching players at one keyboard. It shows the shot
// landing and no fleet, so both may look.
//
// The key that it names is not the one that led here, so a held or a doubled key cannot show
// the other fleet. Nor can a player who has hit and goes on aiming, as if it were still their turn.
type switching struct {
	*game
	ledHere screen.Press // has no key after a click
	shown   time.Time

	aimed, justAimed bool // a key that aims has been pressed here; it was the latest
	refused          bool
}

func newSwitching(g *game) *switching {
	return &switching{game: g, ledHere: g.Env.Input.Latest, shown: g.Env.Clock.Now()}
}

// switchKey returns the key that switches players after a press.
func switchKey(after screen.Press) key.Binding {
	if after.Key == " " {
		return keyEnter
	}
	return keySpace
}

func (s *switching) Update(msg tea.Msg) (event, tea.Cmd) {
	if _, back := msg.(tea.SuspendMsg); back { // by the Enter after "fg"
		s.ledHere = s.Env.Input.Latest
	}
	if !screen.IsInput(msg) {
		return nothing, nil
	}
	if s.switches(msg) {
		s.passKeyboard()
		return switched, nil
	}
	s.justAimed = screen.IsBoardKey(msg)
	s.aimed, s.refused = s.aimed || s.justAimed, true
	return nothing, nil
}

func (s *switching) switches(msg tea.Msg) bool {
	press := s.Env.Input.Latest
	if screen.Pressed(msg, switchKey(s.ledHere)) {
		// Somebody who marks a salvo with Space and fires it with Enter aims with both keys.
		aimsWithIt := s.aimingKeysUsed[press.Key] && (s.justAimed || s.aimed && press.Held())
		return !aimsWithIt
	}
	again := press.Key == s.ledHere.Key && screen.Pressed(msg, screen.KeySelect)
	early := press.At.Sub(s.ledHere.At) < screen.KeyRest || press.At.Before(s.shown) // as during a slow save
	return again && !s.aimed && !press.Held() && !early
}

// passKeyboard gives the seat, with its secrets, to the player at this keyboard who is to act.
func (g *game) passKeyboard() {
	g.seen, g.aimingKeysUsed = g.Seat.PassKeyboard(), map[string]bool{}
	g.guard.OnForRepeats(g.Env) // so that the key, if it is held, does not act for them too
}

func (s *switching) View(page views.Page) layout.Frame {
	to := table.SeatToAct(s.seen.Public)
	view := views.Switching{To: to, Key: switchKey(s.ledHere), Refused: s.refused}
	view.Battle = views.Battle{GameHeader: s.contest(), Log: s.latest(1)}
	target := to
	for _, shot := range view.Log {
		target, view.Turn = shot.Seat.Other(), screen.TurnNumber(s.seen.Volleys, shot.Seat)
	}
	view.Boards = [2]sea.Board{s.publicBoard(target), s.publicBoard(target.Other())}
	return page.Switching(view)
}

func (s *switching) Keys() screen.KeyMap { return s.keyMap(switchKey(s.ledHere)) }
