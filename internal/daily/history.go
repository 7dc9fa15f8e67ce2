package daily

import (
	"fmt"
	"slices"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/stats"
)

// History is one person's saved games, newest first. Its methods find games by index.
type History []record.Summary

// Attempt finds the game that counts for a date. Folders that were merged may
// hold several, and then it is the first to have been finished.
func (h History) Attempt(date Date) (int, bool) {
	for i, game := range slices.Backward(h) {
		if Date(game.Daily) == date && !game.Practice && game.Outcome.Over() {
			return i, true
		}
	}
	return h.latest(date, func(game record.Summary) bool { return !game.Practice })
}

// ToOpen finds the game that opening a date leads to. If there is none, a new
// one begins. A date after today has a game only if the clock has gone back.
func (h History) ToOpen(date, today Date) (int, bool) {
	if i, ok := h.Attempt(date); date == today || ok && (date > today || !h[i].Outcome.Over()) {
		return i, ok
	}
	return h.latest(date, func(game record.Summary) bool { return game.Practice && !game.Outcome.Over() })
}

// Result finds the finished game that stands for a date: the attempt that
// counts or, if none was begun, the latest practice.
func (h History) Result(date Date) (int, bool) {
	if i, ok := h.Attempt(date); ok {
		return i, h[i].Outcome.Over()
	}
	return h.latest(date, func(game record.Summary) bool { return game.Outcome.Over() })
}

func (h History) latest(date Date, wanted func(record.Summary) bool) (int, bool) {
	i := slices.IndexFunc(h, func(game record.Summary) bool { return Date(game.Daily) == date && wanted(game) })
	return i, i >= 0
}

// CheckDate refuses a date that is still to come, unless it has been begun.
func (h History) CheckDate(date, today Date) error {
	if _, begun := h.ToOpen(date, today); date > today && !begun {
		return fmt.Errorf("%s is in the future: today is %s", date, today)
	}
	return nil
}

// Finished returns the dates whose attempts are finished, in order.
func (h History) Finished() (dates []Date) {
	for _, game := range h {
		if game.Daily != "" && !game.Practice && game.Outcome.Over() {
			dates = append(dates, Date(game.Daily))
		}
	}
	slices.Sort(dates)
	return slices.Compact(dates)
}

// Streaks yields each finished date, with the run of consecutive ones that it ends.
func (h History) Streaks(yield func(Date, int) bool) {
	var before Date
	run := 0
	for _, date := range h.Finished() {
		if date.Plus(-1) != before {
			run = 0
		}
		if before, run = date, run+1; !yield(date, run) {
			return
		}
	}
}

// Streak counts the run of consecutive dates whose attempts are finished. It is
// the run that holds today or yesterday or, if the clock has gone back, the next.
func (h History) Streak(today Date) (streak int) {
	for date, run := range h.Streaks {
		if streak > 0 && run == 1 {
			break
		}
		if date >= today.Plus(-1) {
			streak = run
		}
	}
	return streak
}

// Figures counts the finished attempts and their streaks.
func (h History) Figures(today Date) stats.Daily {
	figures := stats.Daily{Streak: h.Streak(today)}
	for _, run := range h.Streaks {
		figures.Played, figures.BestStreak = figures.Played+1, max(figures.BestStreak, run)
	}
	return figures
}
