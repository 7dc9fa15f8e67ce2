package daily

import (
	"fmt"
	"slices"

	"example.com/warroom/engine/record"
)

// History is the saved games, newest first. Its methods find games by index.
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

// Streak counts the run of consecutive dates whose attempts are finished. It is
// the run that holds today or yesterday or, if the clock has gone back, the next.
func (h History) Streak(today Date) int {
	finished, yesterday := map[Date]bool{}, today.plus(-1)
	var within Date
	for _, game := range h {
		if date := Date(game.Daily); date != "" && !game.Practice && game.Outcome.Over() {
			finished[date] = true
			if date >= yesterday && (within == "" || date < within) {
				within = date
			}
		}
	}
	if within == "" {
		return 0
	}
	streak := 1
	for _, step := range []int{-1, 1} {
		for date := within.plus(step); finished[date]; date = date.plus(step) {
			streak++
		}
	}
	return streak
}
