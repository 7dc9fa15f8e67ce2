package model

import (
	tea "github.com/charmbracelet/bubbletea"
)

// matchMsg says that the player on the other screen has changed something.
type matchMsg struct{ match *match }

func (m *battleshipModel) remote() bool { return m.hosting != nil || m.env.guest }

// watch waits for the match to change from how it was last seen.
func (m *battleshipModel) watch() tea.Cmd {
	return m.env.clock.once(m.seen.changed, matchMsg{m.match})
}

// catchUp takes in what another may have done. Only a new stage of the game
// interrupts what this player is doing.
func (m *battleshipModel) catchUp() tea.Cmd {
	before, now := m.seen, m.match.standing(m.seen.Seat)
	moved := now.number != before.number || now.Firing() != before.Firing() || len(now.Volleys) != len(before.Volleys)
	if moved || m.phase == inviting && now.guest != awaited {
		return m.refresh()
	}
	m.seen = now
	return nil
}

// absence tells the host of a guest who is not there, or returns "".
func (m *battleshipModel) absence() string {
	switch {
	case m.hosting == nil || m.phase == inviting:
		return ""
	case m.seen.guest == awaited:
		return "Waiting for " + m.seen.names[guestSeat] + " to connect: " + m.hosting.Commands[0]
	case m.seen.guest == away:
		return m.seen.names[guestSeat] + " is disconnected. Waiting for: " + m.hosting.Commands[0]
	default:
		return ""
	}
}

// activity says what an opponent who is not at this keyboard is doing.
func (m *battleshipModel) activity() string {
	other := m.seen.Seat.Other()
	name := m.seen.names[other]
	switch {
	case m.absence() != "":
		return name + " is not connected. Nothing is lost."
	case m.hosting != nil && m.seen.guest == naming:
		return "Your guest is typing a name…"
	case !m.seen.Ready[other]:
		return name + " is placing ships…"
	case !m.seen.Firing():
		return name + " is ready."
	default:
		return name + " is aiming…"
	}
}

// rematchWords says who has asked to play again, if only one has.
func (m *battleshipModel) rematchWords() string {
	other := m.seen.Seat.Other()
	switch {
	case m.seen.rematch[m.seen.Seat]:
		return "Waiting for " + m.seen.names[other] + " to agree to a rematch…"
	case m.seen.rematch[other]:
		return m.seen.names[other] + " wants a rematch."
	default:
		return ""
	}
}
