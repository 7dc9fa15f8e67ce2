package history

import (
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
)

// Statistics returns the statistics of games as a Library lists them.
func Statistics(games []library.SavedGame, today daily.Date) stats.Stats {
	summaries := make([]record.Summary, 0, len(games))
	days := map[string]daily.History{} // by name, in lower case
	for _, game := range slices.Backward(games) {
		summaries = append(summaries, game.Summary)
		if name := strings.ToLower(game.Players[engine.One].Name); game.Daily != "" {
			days[name] = append(days[name], game.Summary)
		}
	}
	all := stats.Of(summaries)
	for _, player := range all.Players {
		if !player.Computer {
			player.Daily = days[strings.ToLower(player.Name)].Figures(today)
		}
	}
	return all
}

// ShownStatistics is Statistics, except that a War that was only watched is nobody's game.
func ShownStatistics(games []library.SavedGame, today daily.Date) stats.Stats {
	games = slices.Clone(games)
	for i := range games {
		if games[i].Watched {
			games[i].Players = [2]record.Player{}
		}
	}
	all := Statistics(games, today)
	all.Players = slices.DeleteFunc(all.Players, func(player *stats.Player) bool { return player.Name == "" })
	return all
}
