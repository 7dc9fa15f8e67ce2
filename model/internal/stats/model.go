// Package stats is the screen of everybody's figures.
package stats

import (
	"cmp"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/stats"
	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/model/internal/words"
	"example.com/warroom/views"
)

// Model is the statistics screen.
type Model struct {
	env     *screen.Env
	stats   stats.Stats
	list    widget.List
	problem string
}

// Of returns the statistics of games as a Library lists them.
func Of(games []config.SavedGame) stats.Stats {
	summaries := make([]record.Summary, 0, len(games))
	for _, game := range slices.Backward(games) {
		summaries = append(summaries, game.Summary)
	}
	return stats.Of(summaries)
}

// Load reads every game. It may wait for the disk.
func Load(env *screen.Env) *Model {
	games, damaged := env.Library.List()
	m := &Model{env: env, stats: Of(games), problem: words.Damage(damaged)}
	m.list = widget.List{Length: len(m.stats.Players), Rows: views.StatisticsRows}
	return m
}

// Init implements screen.Screen.
func (*Model) Init() tea.Cmd { return nil }

// Update implements screen.Screen.
func (m *Model) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	m.list.Update(msg)
	return nil, nil
}

// Resize implements screen.Resizer.
func (m *Model) Resize(page views.Page) {
	page.Notice = cmp.Or(m.problem, page.Notice)
	m.list.Resize(page.StatisticsRoom())
}

// View implements screen.Screen.
func (m *Model) View(page views.Page) views.Frame {
	page.Notice = cmp.Or(m.problem, page.Notice)
	return page.Statistics(views.Statistics{Stats: m.stats, First: m.list.Top, Selected: m.list.Selected})
}

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap {
	return screen.KeyMap{
		Short: []key.Binding{screen.Hint("↑↓", "player"), m.env.Back, screen.KeyHelp},
		Full:  []key.Binding{screen.Hint("↑↓ j k", "choose a player"), m.env.Back},
	}
}

// Help implements screen.Screen.
func (*Model) Help() screen.Help {
	return screen.Help{Topic: "statistics", Paragraphs: []string{
		"The figures come from the finished games among your saved games. Delete a game and it stops counting.",
		"Accuracy is hits over shots in Battleship. The best game is the win in the fewest shots.",
		"The chart shows the shots that each of the latest wins took: lower is better.",
	}}
}
