package model

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
)

func startBattleship(e *env, setup BattleshipSetup) (screen, tea.Cmd) {
	e.remember(func(s *Settings) {
		s.Names[engine.One], s.Opponent, s.Rules = setup.Names[engine.One], setup.Opponent, setup.Rules.Name
		if setup.Opponent == Friend {
			s.Names, s.SharedScreen = setup.Names, setup.SharedScreen
		}
	})
	kind := setup.Opponent.kind()
	if kind.Computer() {
		setup.Names[engine.Two] = cmp.Or(setup.Names[engine.Two], computerName)
	}
	match := newMatch(e, setup.Rules, players(setup.Names, kind))
	match.sharedScreen = setup.SharedScreen
	return openMatch(e, match, false)
}

// openMatch sits down at a match, new or resumed.
func openMatch(e *env, match *match, resumed bool) (screen, tea.Cmd) {
	m := battleshipModel{env: e, match: match}
	var recall tea.Cmd
	switch players := match.header.Players; {
	case players[computerSeat].Kind.Computer():
		m.computer, recall = newComputer(players, e.Library)
	case match.sharedScreen:
		m.seating = together
	default:
		m.seating = byTurns
	}
	cmd := m.begin(engine.One)
	if resumed {
		m.guard = e.guard()
	}
	switch {
	case resumed && m.private():
		m.enter(handoff)
	case resumed && m.seating == together:
		cmd = m.takeOver()
	}
	return m, tea.Batch(recall, cmd)
}

// begin takes up the match's current game from one seat.
func (m *battleshipModel) begin(seat engine.Seat) tea.Cmd {
	m.seed = m.env.nextSeed()
	m.seen = m.match.standing(seat)
	if m.computer.playing() && !m.seen.Ready[computerSeat] {
		fleet := ai.Player{Level: m.computer.level}.Fleet(m.seen.Rules, m.seed.Branch(computerFleetBranch).Rand())
		if err := m.match.deploy(fleet); err != nil {
			panic(err) // the computer only makes legal fleets
		}
		m.seen = m.match.standing(seat)
	}
	return m.settle()
}

// restart clears the screen for the game that follows the one given.
func (m *battleshipModel) restart(last standing) tea.Cmd {
	*m = battleshipModel{
		env: m.env, match: m.match, seating: m.seating, hosting: m.hosting, guard: m.guard,
		computer: m.computer.having(last.Rules, last.Revealed[computerSeat.Other()]),
	}
	m.guard.raise(m.env.clock.now())
	if m.seating != alone {
		return m.begin(engine.One)
	}
	return m.begin(last.Seat)
}

func (m battleshipModel) risk() string {
	switch {
	case m.env.guest:
		return "Your seat is kept: the same command brings you back."
	case m.hosting != nil && m.phase != over && m.env.trouble == nil:
		return "That closes the port. What you have played is saved, and Continue hosts it again."
	case m.hosting != nil && m.phase == over:
		return "That closes the port, and ends your friend's connection."
	case m.phase == over:
		return ""
	default:
		return m.env.unsavedRisk()
	}
}

func (m battleshipModel) leave() {
	if m.env.guest {
		return
	}
	m.match.close()
	if m.hosting != nil {
		m.hosting.Close()
	}
}
