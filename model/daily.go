package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/daily"
	"example.com/warroom/model/internal/screen"
)

// NewDaily returns the app in the daily sea of a date, given as YYYY-MM-DD or
// as "" for today, or says why it cannot be opened.
func NewDaily(config Config, date string) (tea.Model, error) {
	var to screen.Daily
	if date != "" {
		parsed, err := daily.ParseDate(date)
		if err != nil {
			return nil, err
		}
		to.Date = parsed
	}
	return start(surround(config, nil), to)
}
