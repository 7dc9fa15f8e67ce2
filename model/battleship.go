package model

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

// phase is the state of the Battleship screen.
type phase uint8

const (
	inviting   phase = iota // the host waits, with the line to send
	placing                 // a ghost ship follows the cursor
	confirming              // every ship is placed; Enter fixes the fleet
	handoff                 // no board, while the keyboard changes hands
	aiming                  // the cursor picks a target
	result                  // the shooter looks at the shot before switching
	waiting                 // an opponent who is not at this keyboard moves
	over                    // the winner and both fleets
)

// stops reports whether the phase is one that a stray key must not skip.
func (p phase) stops() bool { return p == handoff || p == result || p == over }

// seating says who sits at this keyboard.
type seating uint8

const (
	alone    seating = iota // one seat
	byTurns                 // both, and one looks away
	together                // both, and once the fleets are placed neither is shown
)

// The branches of a game's seed. Each has its own, so that the player's
// scatters change nothing that the computer does.
const (
	scatterBranch = iota
	computerFleetBranch
	computerShotsBranch
)

const (
	splashTime      = 450 * time.Millisecond
	sinkingTime     = 800 * time.Millisecond
	celebrationTime = 1500 * time.Millisecond
)

// battleshipModel is the Battleship screen, whoever the opponent is.
type battleshipModel struct {
	env      *env
	match    *match
	seating  seating
	computer computer
	hosting  *Hosting // nil unless this screen hosts a guest
	seed     engine.Seed

	phase phase
	seen  standing // what the player now looking may know

	cursors [2]battleship.Square // where each seat last aimed
	ghost   battleship.Ship      // its head is the cursor while placing
	undo    []battleship.Fleet   // the fleet before each placement or scatter
	placed  time.Time            // when Enter placed the latest ship
	draws   int                  // how many scatters the seed has served
	entry   entry
	marks   []battleship.Square // the salvo so far

	guard       guard
	problem     string
	impact      flourish
	celebration flourish
}

func (m battleshipModel) Update(msg tea.Msg) (screen, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.press(msg)
	case pointMsg:
		return m.point(msg)
	case matchMsg:
		if msg.match == m.match {
			cmd = m.catchUp()
			cmd = tea.Batch(cmd, m.watch())
		}
	case thoughtMsg:
		cmd = m.computer.hear(msg, m.env.clock)
	case tickMsg:
		cmd = tea.Batch(m.impact.update(m.env, msg), m.celebration.update(m.env, msg))
		if m.computer.timer.rang(msg) {
			cmd = m.apply(m.match.fire(computerSeat, m.computer.shots))
		}
	case suspendMsg:
		if m.private() {
			m.enter(handoff)
		}
	case tea.SuspendMsg: // it arrives on the way back, ahead of any key, just after "fg" and Enter
		m.guard = guardAfter(enterStroke, m.env.clock.now())
	}
	return m, cmd
}

// private reports whether the screen holds something that the other player at
// this keyboard must not see.
func (m *battleshipModel) private() bool {
	return m.seating != alone && !m.seen.Outcome.Over() && (m.seating == byTurns || !m.seen.Firing())
}

// enter changes phase, dropping whatever was half done in the last one. A
// square typed ahead while waiting is kept.
func (m *battleshipModel) enter(next phase) {
	if next.stops() {
		m.guard.raise(m.env.clock.now())
	}
	if next.stops() || m.phase != waiting {
		m.entry = entry{}
	}
	m.phase, m.problem = next, ""
}

// due returns the seat that should be at a keyboard that both share.
func (m *battleshipModel) due() engine.Seat {
	for _, seat := range engine.Seats() {
		if !m.seen.Ready[seat] {
			return seat
		}
	}
	return m.seen.Turn
}

// refresh catches up with the match after a move.
func (m *battleshipModel) refresh() tea.Cmd {
	before := m.seen
	m.seen = m.match.standing(before.Seat)
	if m.seen.number != before.number {
		return m.restart(before)
	}
	splash := m.splash(before)
	passed := m.seen.Ready != before.Ready || m.seen.Firing() && m.seen.Turn != before.Turn
	switch {
	case !passed || m.seating == alone:
		return tea.Batch(splash, m.settle())
	case !m.private():
		return tea.Batch(splash, m.takeOver())
	case m.phase == aiming:
		m.enter(result)
	default:
		m.enter(handoff)
	}
	return splash
}

// splash starts the effect for shots fired since the standing given.
func (m *battleshipModel) splash(before standing) tea.Cmd {
	wrecks := func(s standing) int { return len(s.Seas[0].Wrecks) + len(s.Seas[1].Wrecks) }
	switch {
	case wrecks(m.seen) > wrecks(before):
		return m.impact.start(m.env, sinkingTime)
	case len(m.seen.Volleys) > len(before.Volleys):
		return m.impact.start(m.env, splashTime)
	default:
		return nil
	}
}

// settle enters the phase in which the player now looking goes on.
func (m *battleshipModel) settle() tea.Cmd {
	switch seen := m.seen; {
	case seen.Outcome.Over():
		m.enter(over)
		return m.celebration.start(m.env, celebrationTime)
	case seen.Firing() && seen.Turn == seen.Seat:
		m.enter(aiming)
	case seen.Ready[seen.Seat]:
		m.enter(waiting)
		if m.computer.playing() {
			return m.computer.think(m.match.standing(computerSeat).View, m.seed.Branch(computerShotsBranch), m.env.clock.now())
		}
	case len(seen.Fleet) == len(seen.Rules.Fleet):
		m.enter(confirming)
	default:
		m.enter(placing)
		m.ghost.Class = seen.Rules.Fleet[len(seen.Fleet)]
		m.ghost = m.ghost.Nudged()
	}
	return nil
}

// takeOver gives the keyboard to the seat that is due. Only here does the
// screen change whose secrets it holds.
func (m *battleshipModel) takeOver() tea.Cmd {
	if seat := m.due(); seat != m.seen.Seat {
		m.seen = m.match.standing(seat)
		m.ghost, m.undo, m.marks = battleship.Ship{}, nil, nil
	}
	m.guard.raise(m.env.clock.now())
	return m.settle()
}

// apply follows up a move: it shows why it was refused, or what came of it.
func (m *battleshipModel) apply(refusal error) tea.Cmd {
	if refusal != nil {
		m.problem = sentence(refusal)
		return nil
	}
	return m.refresh()
}
