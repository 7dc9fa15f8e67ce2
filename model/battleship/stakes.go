package battleship

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/model/screen"
)

// stakes is what the game means in a club. Anywhere else it stays zero.
type stakes struct {
	membership.Stakes
	reading screen.Request[membership.Stakes]
	aging   screen.Timer // runs until the warning is out of date
	warning string       // the player's time left, once it is short
}

// readStakes asks the club again, as any move may change the deadline or end the game.
func (m *Model) readStakes() tea.Cmd {
	if m.sitting.Stakes == nil {
		return nil
	}
	return m.stakes.reading.Ask(m.sitting.Stakes)
}

func (s *stakes) update(clock screen.Clock, msg tea.Msg) tea.Cmd {
	if read, ok := s.reading.Answer(msg); ok {
		s.Stakes = read
	} else if s.aging.Fired(msg) {
		s.aging.Stop()
	} else {
		return nil
	}
	var until time.Time
	s.warning, until = s.Warning(clock.Now())
	return s.aging.StartAt(clock, until)
}
