package model

import (
	"errors"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
)

// aim fires at a square or, in a salvo, marks or unmarks it.
func (m *battleshipModel) aim(square battleship.Square) tea.Cmd {
	m.moveTo(square)
	err := m.seen.Seas[m.seen.Seat.Other()].CheckTarget(square)
	switch marked := slices.Index(m.marks, square); {
	case m.phase == waiting:
		m.problem = "Not your turn yet: wait for " + m.seen.names[m.seen.Seat.Other()] + "."
	case errors.Is(err, battleship.ErrAlreadyFired):
		m.problem = "You " + err.Error() + ". Pick another square."
	case err != nil:
		m.problem = sentence(err)
	case marked >= 0:
		m.marks = slices.Delete(slices.Clone(m.marks), marked, marked+1)
	case m.salvoReady():
		m.problem = "Every shot is marked: press Enter to fire, or unmark one."
	default:
		if m.marks = append(slices.Clip(m.marks), square); !m.seen.Rules.Salvo {
			return m.fire()
		}
	}
	return nil
}

func (m *battleshipModel) salvoReady() bool {
	return m.phase == aiming && len(m.marks) == m.seen.ShotsDue()
}

func (m *battleshipModel) fire() tea.Cmd {
	squares := m.marks
	m.marks = nil
	return m.apply(m.match.fire(m.seen.Seat, squares))
}
