package model

// This file holds what warroom no longer calls, but has released.

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/screen"
)

// NewDaily returns the app in the daily sea of a date, given as YYYY-MM-DD or
// as "" for today, or says why it cannot be opened.
func NewDaily(config Config, date string) (tea.Model, error) { return NewDailyFor(config, date, "") }

// Statistics returns the statistics of games as a Library lists them.
func Statistics(games []SavedGame) stats.Stats {
	return history.Statistics(games, daily.DateOf(screen.WallClock{}.Now()))
}

// NewWatch returns the app showing finished games of Battleship shot by shot,
// for as long as next has another. Only one call of next runs at a time.
func NewWatch(config Config, next func() (record.Record, bool)) tea.Model {
	return NewArenaWatch(config, func() (match.Watched, bool) {
		saved, ok := next()
		return match.Watched{Record: saved, Seen: func() {}}, ok && saved.Battleship != nil
	})
}
