package model

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
)

func (m *battleshipModel) rotate() {
	m.ghost.Orientation = m.ghost.Orientation.Turned()
	m.ghost = m.ghost.Nudged()
}

func (m *battleshipModel) place(head battleship.Square) tea.Cmd {
	ship := m.ghost
	ship.Head = head
	if err := m.seen.Rules.CheckPlacement(m.seen.Fleet, ship); err != nil {
		m.problem = "Not a valid placement: " + err.Error() + "."
		return nil
	}
	m.ghost, m.placed = ship, m.env.clock.now()
	return m.rearrange(append(slices.Clip(m.seen.Fleet), ship))
}

func (m *battleshipModel) scatter() tea.Cmd {
	kept := m.seen.Fleet
	if m.phase == confirming {
		kept = nil
	}
	m.draws++
	return m.rearrange(m.seen.Rules.Scatter(m.seed.Branch(scatterBranch).Branch(m.draws).Rand(), kept))
}

// rearrange changes the fleet in a way that can be taken back.
func (m *battleshipModel) rearrange(fleet battleship.Fleet) tea.Cmd {
	const memory = 100
	m.undo = append(m.undo[max(len(m.undo)-memory, 0):], m.seen.Fleet)
	return m.apply(m.match.arrange(m.seen.Seat, fleet))
}

// takeBack undoes the last placement or scatter. Where none is remembered, it
// lifts the last ship.
func (m *battleshipModel) takeBack() tea.Cmd {
	fleet := m.seen.Fleet
	switch last := len(m.undo) - 1; {
	case last >= 0:
		fleet, m.undo = m.undo[last], m.undo[:last]
	case len(fleet) > 0:
		fleet = fleet[:len(fleet)-1]
	}
	if len(fleet) == len(m.seen.Fleet)-1 {
		m.ghost = m.seen.Fleet[len(fleet)] // back in the hand, where it lay
	}
	return m.apply(m.match.arrange(m.seen.Seat, fleet))
}

func (m *battleshipModel) confirm() tea.Cmd {
	if m.env.clock.now().Sub(m.placed) < settleTime {
		return nil
	}
	return m.apply(m.match.confirm(m.seen.Seat))
}
