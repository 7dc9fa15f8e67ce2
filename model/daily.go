package model

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/model/internal/calendar"
	"example.com/warroom/model/internal/screen"
)

// NewDaily returns the app in the daily sea of a date, given as YYYY-MM-DD or
// as "" for today, or says why it cannot be opened.
func NewDaily(config Config, date string) (tea.Model, error) { return NewDailyFor(config, date, "") }

// NewDailyFor is NewDaily for the named person's attempt.
func NewDailyFor(config Config, date, name string) (tea.Model, error) {
	to := screen.Daily{Name: name}
	if date != "" {
		parsed, err := daily.ParseDate(date)
		if err != nil {
			return nil, err
		}
		to.Date = parsed
	}
	return start(surround(config, nil), to)
}

// openDaily opens the calendar in place of today's sea if no name was given, and
// the board may be another person's: it is solved, or several people play here.
func (s *surroundings) openDaily(to screen.Daily) (screen.Screen, error) {
	name, today := s.env.Person(to.Name), s.env.Today()
	if to.Name == "" && s.env.FixedName == nil && cmp.Or(to.Date, today) == today {
		games, _ := s.env.Games.List()
		seas := history.Daily(s.env.Games, games, name)
		if i, begun := seas.Attempt(today); begun && seas[i].Outcome.Over() || len(history.DailyPlayers(games, name)) > 1 {
			return calendar.Load(s.env, screen.ToCalendar{}), nil
		}
	}
	return s.resume(s.matches().Daily(to.Date, name))
}
