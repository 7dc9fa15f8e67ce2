package model

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/stats"
	"example.com/warroom/views"
)

// statistics is the screen of everybody's figures.
type statistics struct {
	stats   stats.Stats
	list    list
	problem string
}

// Statistics returns the statistics of games as a Library lists them.
func Statistics(games []SavedGame) stats.Stats {
	summaries := make([]record.Summary, 0, len(games))
	for _, game := range slices.Backward(games) {
		summaries = append(summaries, game.Summary)
	}
	return stats.Of(summaries)
}

// fetchStatistics reads every game. It may wait for the disk.
func fetchStatistics(library Library) opener {
	games, damaged := library.List()
	s := statistics{stats: Statistics(games), problem: damageWords(damaged)}
	s.list = list{length: len(s.stats.Players), rows: views.StatisticsRows}
	return func(*env) (screen, tea.Cmd) { return s, nil }
}

func (s statistics) Update(msg tea.Msg) (screen, tea.Cmd) {
	s.list.update(msg)
	return s, nil
}

func (s statistics) View(page views.Page) views.Frame {
	if s.problem != "" {
		page.Notice = s.problem
	}
	return page.Statistics(views.Statistics{Stats: s.stats, First: s.list.top, Selected: s.list.selected})
}

func (statistics) footer() []key.Binding {
	return []key.Binding{hint("↑↓", "player"), keyMenu, keyHelp}
}

func (statistics) help() views.Help {
	return views.Help{
		Topic: "statistics",
		Rules: []string{
			"The figures come from the finished games among your saved games. Delete a game and it stops counting.",
			"Accuracy is hits over shots in Battleship. The best game is the win in the fewest shots.",
			"The chart shows the shots that each of the latest wins took: lower is better.",
		},
		Keys: []key.Binding{hint("↑↓ j k", "choose a player"), keyMenu},
	}
}
