package history

import (
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
)

// Daily returns the summaries of a library's games, in the same order.
// Those that are not the named person's are left blank.
func Daily(of library.Summaries, games []library.SavedGame, name string) daily.History {
	theirs := make(daily.History, len(games))
	for i, game := range games {
		if of.HasOneOwner() || strings.EqualFold(game.Players[engine.One].Name, name) {
			theirs[i] = game.Summary
		}
	}
	return theirs
}

// DailyPlayers returns a name, and then those of the others who have played a daily sea, latest first.
func DailyPlayers(games []library.SavedGame, name string) []string {
	names, known := []string{name}, map[string]bool{strings.ToLower(name): true}
	for _, game := range games {
		if other := game.Players[engine.One].Name; game.Daily != "" && !known[strings.ToLower(other)] {
			names, known[strings.ToLower(other)] = append(names, other), true
		}
	}
	return names
}
