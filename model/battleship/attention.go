package battleship

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/play/table"
)

// longWait is how long a player can wait before they may have looked away.
const longWait = 10 * time.Second

// ringIfDue rings the bell for a player over SSH who may be in another window:
// when somebody takes the guest's seat, and when the turn comes back.
func (m *Model) ringIfDue(e event) tea.Cmd {
	now, myTurn := m.Env.Clock.Now(), m.seen.Firing() && m.seen.Turn == m.seen.Seat && m.seen.Ahead == 0
	switch {
	case !m.remote():
	case (e == table.Arrived || e == table.SeatTaken) && m.Hosting != nil:
		return m.Env.Bell()
	case e != table.TurnPassed && e != table.BattleBegan && e != table.FleetConfirmed && e != resumed:
	case !myTurn:
		m.waitingSince = now
	case e != table.FleetConfirmed && e != resumed && (now.Sub(m.waitingSince) > longWait || m.Env.Input.Unfocused):
		return m.Env.Bell()
	}
	return nil
}

// title tells a player in another window how a
// game over SSH stands.
func (m *Model) title() string {
	winner, won := m.seen.Outcome.Winner()
	switch {
	case !m.remote():
		return ""
	case m.seen.Rematch[m.seen.Seat.Other()]:
		return m.otherName() + " wants a rematch"
	case won:
		return m.seen.Names[winner] + " wins"
	case m.seen.MayFire(m.waitedEnough):
		return "Your turn"
	case !m.seen.Ready[m.seen.Seat] && !m.awaitsGuest():
		return "Place your fleet"
	case m.awaitsGuest():
		return "Waiting for your friend"
	default:
		return "Waiting for " + m.otherName()
	}
}
