// Package battleship is the Battleship screen, whoever the opponent is.
//
// The screen is always in one state, such as placing a ship or handing over the
// keyboard. Each state is a type in its own file, and is thrown away when it
// ends. transitions.go says which follows which.
package battleship

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/match"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/model/internal/words"
	"example.com/warroom/views"
)

// state is one state of the screen.
type state interface {
	// Update handles a key, the mouse or a tick. It returns what happened, or
	// nothing. A move needs no event: the match reports it.
	Update(msg tea.Msg) (event, tea.Cmd)
	View(page views.Page) views.Frame
	Keys() screen.KeyMap
}

// starter is a state that has something to do as it begins.
type starter interface{ start() tea.Cmd }

// Model is the Battleship screen.
type Model struct {
	*game
	state   state
	opening event // how the screen was reached
}

// New returns the screen for a new match.
func New(env *screen.Env, seat *match.Seat, opponent match.Opponent) *Model {
	return &Model{game: &game{env: env, seat: seat, opponent: opponent}, opening: started}
}

// Resume returns the screen for a match that is already under way.
func Resume(env *screen.Env, seat *match.Seat, opponent match.Opponent) *Model {
	m := New(env, seat, opponent)
	m.opening = resumed
	return m
}

// Init implements screen.Screen.
func (m *Model) Init() tea.Cmd {
	begin := m.begin()
	if m.opening == resumed || m.remote() {
		m.guard.On(m.env)
	}
	return tea.Batch(begin, m.follow(m.opening))
}

// Update implements screen.Screen.
func (m *Model) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	cmds := []tea.Cmd{m.opponent.Update(msg), m.impacts[0].Update(m.env, msg), m.impacts[1].Update(m.env, msg)}
	m.tips.update(msg)
	happened, cmd := m.state.Update(msg)
	switch msg.(type) {
	case screen.SuspendingMsg:
		happened = suspended
	case tea.SuspendMsg: // it arrives on the way back, just after "fg" and Enter
		m.guard.On(m.env)
	}
	if screen.Pressed(msg, widget.KeyOtherBoard) {
		m.otherBoard = !m.otherBoard
	} else if screen.IsInput(msg) {
		m.otherBoard = false
	}
	switch happened {
	case choseLeave:
		return screen.ToMenu{}, nil
	case choseReplay:
		if finished, ok := m.seat.Record(); ok && !m.remote() {
			return screen.Replay{Game: finished}, nil
		}
	}
	cmds = append(cmds, cmd)
	// The state's own event comes first, while that state is still the current one.
	for _, e := range append([]event{happened}, m.poll()...) {
		cmds = append(cmds, m.follow(e))
	}
	return nil, tea.Batch(cmds...)
}

// follow does what an event calls for, and moves to the state that it leads to.
func (m *Model) follow(e event) tea.Cmd {
	var cmd tea.Cmd
	switch e {
	case nothing:
		return nil
	case match.TurnKept, match.TurnPassed, match.GameEnded:
		cmd = m.startImpact()
	case match.RematchBegan:
		cmd = m.begin()
		m.passKeyboardIfDue()
		m.guard.On(m.env)
	}
	if e == keyboardTaken || !m.private() {
		m.passKeyboardIfDue()
	}
	cmd = tea.Batch(cmd, m.ringIfDue(e))
	next := m.next(e)
	if next == m.state {
		return cmd
	}
	m.state = next
	if s, ok := next.(starter); ok {
		cmd = tea.Batch(cmd, s.start())
	}
	return cmd
}

// Captures implements screen.KeyCapturer.
func (m *Model) Captures(press tea.KeyMsg) bool {
	return screen.Captures(m.state, press)
}

// ReleasesMouse implements screen.MouseReleaser.
func (m *Model) ReleasesMouse() bool {
	_, ok := m.state.(*inviting)
	return ok
}

// View implements screen.Screen.
func (m *Model) View(page views.Page) views.Frame {
	if _, invited := m.state.(*inviting); !invited {
		page.Notice = strings.TrimSpace(m.absence() + " " + page.Notice)
	}
	return m.state.View(page)
}

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap { return m.state.Keys() }

// Help implements screen.Screen.
func (m *Model) Help() screen.Help {
	if s, ok := m.state.(*replaying); ok {
		return s.Help()
	}
	if m.seen.Solo {
		return dailyHelp
	}
	text := append(words.BattleshipRules(m.seen.Rules), "On a board: ■ ship   ○ miss   ✕ hit   ▓ sunk   ( ) last shot")
	if guest, ok := m.opponent.(*match.Guest); ok {
		text = append(text, "To join: "+joinCommand(guest), "Host key: "+guest.Hosting.Fingerprint)
	}
	return screen.Help{Topic: m.seen.Rules.Name + " rules", Paragraphs: text}
}

// Close implements screen.Game.
func (m *Model) Close() { m.opponent.Close() }
