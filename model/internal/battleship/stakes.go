package battleship

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/internal/screen"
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
	s.warning = ""
	if !s.Needed {
		return nil
	}
	due := s.Deadline.Add(-s.Patience / 4)
	if !clock.Now().Before(due) {
		s.warning, due = words.TimeLeft(s.Deadline, clock.Now())
		s.warning = "You have " + s.warning + "."
	}
	return s.aging.StartAt(clock, due)
}

// ratingNews says what a finished game did to the ratings, or why it is unrated.
func (g *game) ratingNews(you, other string) string {
	if s, own := g.stakes, g.seen.Seat; s.Rated {
		return fmt.Sprintf("%s %.0f → %.0f · %s %.0f → %.0f.",
			you, s.Before[own], s.After[own], other, s.Before[own.Other()], s.After[own.Other()])
	}
	if g.stakes.Unrated != "" {
		return "Unrated: " + g.stakes.Unrated + "."
	}
	return ""
}
