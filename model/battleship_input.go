package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views"
)

var (
	keyRotate  = bind("r", "rotate", "r", "R")
	keyUndo    = bind("u", "undo", "u", "U", "backspace")
	keyScatter = bind("s", "scatter", "s", "S")
)

func (m battleshipModel) catches(press tea.KeyMsg) bool {
	if m.phase.stops() {
		return !press.Paste && m.guard.blocks(strokeOf(press), m.env.clock.now())
	}
	return m.entry.active() && press.Type == tea.KeyEsc
}

func (m battleshipModel) press(press tea.KeyMsg) (screen, tea.Cmd) {
	acts := key.Matches(press, keyAct)
	// On a board, only a key that would place or fire can do harm.
	if advice := m.guard.admit(strokeOf(press), m.env.clock.now()); advice != "" && (acts || m.phase.stops()) {
		m.problem = advice
		return m, nil
	}
	var cmd tea.Cmd
	switch {
	case m.phase == inviting:
		if acts {
			m.guard.raise(m.env.clock.now())
			cmd = m.settle()
		}
	case !m.phase.stops():
		cmd = m.pressOnBoard(press)
	case m.phase == result:
		m.enter(handoff)
	case m.phase == handoff && acts:
		cmd = m.takeOver()
	case m.phase == over:
		return m.choose(sequelOf(press))
	}
	return m, cmd
}

func (m *battleshipModel) pressOnBoard(press tea.KeyMsg) tea.Cmd {
	var cmd tea.Cmd
	down, right := direction(press)
	arranging := m.phase == placing || m.phase == confirming
	m.problem = ""
	switch {
	case m.phase != confirming && m.entry.take(press):
	case down != 0 || right != 0:
		m.moveTo(battleship.At(m.cursor().Row()+down, m.cursor().Col()+right))
	case key.Matches(press, keyAct):
		m.guard.lower()
		return m.actOnEntry(press.Type == tea.KeyEnter)
	case arranging && key.Matches(press, keyRotate):
		m.rotate()
	case arranging && key.Matches(press, keyUndo):
		cmd = m.takeBack()
	case arranging && key.Matches(press, keyScatter):
		cmd = m.scatter()
	default:
		return nil
	}
	m.guard.lower() // a key with a purpose shows that the player is in charge
	return cmd
}

func (m battleshipModel) point(point pointMsg) (screen, tea.Cmd) {
	if point.clicked() {
		if m.problem = m.guard.admit(clickStroke, m.env.clock.now()); m.problem != "" {
			return m, nil
		}
	}
	var cmd tea.Cmd
	switch {
	case m.phase == result && point.clicked():
		m.enter(handoff)
	case m.phase == handoff && point.clickedItem(0):
		cmd = m.takeOver()
	case m.phase == over:
		return m.choose(sequelOf(point))
	case m.phase == confirming && point.clickedItem(0):
		cmd = m.confirm()
	case !m.phase.stops():
		cmd = m.pointOnBoard(point)
	}
	return m, cmd
}

func (m *battleshipModel) pointOnBoard(point pointMsg) tea.Cmd {
	if point.button == tea.MouseButtonRight && m.phase == placing {
		m.rotate()
	}
	// A nudge of the mouse must not wipe out a square being typed.
	if point.Kind != views.OnSquare || m.entry.active() && !point.clicked() {
		return nil
	}
	m.moveTo(point.Square)
	if !point.clicked() {
		return nil
	}
	m.guard.lower()
	return m.act(m.cursor())
}

// cursor returns the square that the cursor rests on.
func (m *battleshipModel) cursor() battleship.Square {
	if m.phase == placing {
		return m.ghost.Head
	}
	return m.cursors[m.seen.Seat]
}

func (m *battleshipModel) moveTo(square battleship.Square) {
	m.entry.text = ""
	switch m.phase {
	case placing:
		m.ghost.Head = square
		m.ghost = m.ghost.Nudged()
	case aiming, waiting:
		m.cursors[m.seen.Seat] = square
	}
}

// actOnEntry acts on the square typed, or else on the cursor.
func (m *battleshipModel) actOnEntry(byEnter bool) tea.Cmd {
	if !m.entry.active() {
		if byEnter && m.salvoReady() {
			return m.fire()
		}
		return m.act(m.cursor())
	}
	square, err := m.entry.square()
	m.entry = entry{}
	if err != nil {
		m.problem = sentence(err)
		return nil
	}
	return m.act(square)
}

// act is what Enter, Space and a click all come to.
func (m *battleshipModel) act(square battleship.Square) tea.Cmd {
	switch m.phase {
	case placing:
		return m.place(square)
	case confirming:
		return m.confirm()
	default:
		return m.aim(square)
	}
}

// choose does what was chosen at the end of a game.
func (m battleshipModel) choose(choice sequel) (screen, tea.Cmd) {
	var next opener
	switch {
	case choice == playAgain:
		m.match.askRematch(m.seen.Seat)
		cmd := m.catchUp()
		return m, cmd
	case choice == watchReplay && !m.env.guest:
		next = func(e *env) (screen, tea.Cmd) { return openReview(e, m.seen.names, m.seen.Public) }
	case choice != backToMenu:
		return m, nil
	}
	switch {
	case m.remote():
		return m, func() tea.Msg { return leaveMsg{next} }
	case next != nil:
		m.leave()
		return next(m.env)
	default:
		return toMenu(m.env, m)
	}
}
