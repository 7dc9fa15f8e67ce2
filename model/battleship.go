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
	placing    phase = iota // a ghost ship follows the cursor
	confirming              // every ship is placed; Enter fixes the fleet
	handoff                 // no board, while the keyboard changes hands
	aiming                  // the cursor picks a target
	result                  // the shooter looks at the shot before switching
	over                    // the winner and both fleets
)

// stops reports whether the phase is one that a stray key must not skip.
func (p phase) stops() bool { return p == handoff || p == result || p == over }

const (
	splashTime      = 450 * time.Millisecond
	sinkingTime     = 800 * time.Millisecond
	celebrationTime = 1500 * time.Millisecond
)

// battleshipModel is the Battleship screen, whoever the opponent is.
type battleshipModel struct {
	env   *env
	match *match
	seed  engine.Seed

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

func startBattleship(e *env, setup BattleshipSetup) (screen, tea.Cmd) {
	e.Settings.Names = setup.Names
	m := battleshipModel{env: e, match: newMatch(setup.Rules, engine.Names(setup.Names[0], setup.Names[1])), seed: e.nextSeed()}
	m.seen = m.match.standing(engine.One)
	cmd := m.settle()
	return m, cmd
}

func (m battleshipModel) Update(msg tea.Msg) (screen, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.press(msg)
	case pointMsg:
		return m.point(msg)
	case tickMsg:
		cmd = tea.Batch(m.impact.update(m.env, msg), m.celebration.update(m.env, msg))
	case suspendMsg:
		if m.phase != over {
			m.enter(handoff)
		}
	}
	return m, cmd
}

// enter changes phase, dropping whatever was half done in the last one.
func (m *battleshipModel) enter(next phase) {
	if next.stops() {
		m.guard.raise(m.env.clock.now())
	}
	m.phase, m.entry, m.problem = next, entry{}, ""
}

// due returns the seat that should be at the keyboard.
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
		*m = battleshipModel{env: m.env, match: m.match, seed: m.env.nextSeed(), guard: m.guard, seen: m.match.standing(engine.One)}
		m.guard.raise(m.env.clock.now())
		return m.settle()
	}
	var splash tea.Cmd
	if len(m.seen.Volleys) > len(before.Volleys) {
		length := splashTime
		if len(m.seen.Seas[0].Wrecks)+len(m.seen.Seas[1].Wrecks) > len(before.Seas[0].Wrecks)+len(before.Seas[1].Wrecks) {
			length = sinkingTime
		}
		splash = m.impact.start(m.env, length)
	}
	switch {
	case m.seen.Ready != before.Ready:
		m.enter(handoff)
	case m.seen.Firing() && m.seen.Turn != before.Turn:
		m.enter(result)
	default:
		return tea.Batch(splash, m.settle())
	}
	return splash
}

// settle enters the phase in which the player now looking goes on.
func (m *battleshipModel) settle() tea.Cmd {
	switch seen := m.seen; {
	case seen.Outcome.Over():
		m.enter(over)
		return m.celebration.start(m.env, celebrationTime)
	case seen.Ready[seen.Seat]:
		m.enter(aiming)
	case len(seen.Fleet) == len(seen.Rules.Fleet):
		m.enter(confirming)
	default:
		m.enter(placing)
		m.ghost.Class = seen.Rules.Fleet[len(seen.Fleet)]
		m.ghost = m.ghost.Nudged()
	}
	return nil
}

// takeOver closes the handoff. Only here does the screen change whose secrets
// it holds.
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

func (m battleshipModel) risk() string {
	if m.phase == over || len(m.seen.Fleet) == 0 && !m.seen.Ready[engine.One] {
		return ""
	}
	return "This game is not saved, so it will be lost."
}
