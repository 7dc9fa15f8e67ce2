// Package menu is the game-select screen.
package menu

import (
	"cmp"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// Model is the menu.
type Model struct {
	screen.Base
	items    []screen.HomeItem
	selected int
	problem  string
	listed   *listing // nil until every game has been read
	request  screen.Request[listing]
	practice screen.PracticeOffer
}

// listing is what is known once every game has been read.
type listing struct {
	history daily.History
	whose   string  // the name that history is of, if several people play the daily sea
	damaged []error // what is wrong with the files that could not be read
}

// Load returns the menu, headed by the game to continue if there is one. It may
// wait for the disk.
func Load(env *screen.Env, kept library.Library, to screen.ToMenu) *Model {
	m := &Model{Base: screen.Base{Env: env}, practice: screen.OfferPractice(env, kept), problem: words.Sentence(to.Problem)}
	if game, ok := env.Games.Latest(); ok {
		detail := words.Game(game.Summary) + " · " + words.Progress(game.Summary) + " · " + words.Players(game.Summary)
		m.items = append(m.items, screen.Item("Continue", detail, screen.Continue{Game: game}))
	}
	m.items = append(m.items,
		screen.Item("Battleship", "Against the computer, or a friend here or over SSH", screen.ToBattleshipSetup{}),
		screen.WarItem,
		screen.Item("Daily sea", "One hidden fleet a day, the same for everybody", screen.Daily{}),
		screen.SavedGamesItem,
		screen.StatisticsItem,
		screen.SettingsItem,
		screen.Item("Quit", "", screen.Quit{}),
	)
	if _, continues := m.items[0].To.(screen.Continue); !continues || !to.Unfinished {
		at := slices.IndexFunc(m.items, func(it screen.HomeItem) bool { return it.Label == to.Selected })
		m.selected = max(at, 0)
	}
	return m
}

// Init reads every game in the background: that is too slow to wait for, but
// damage should be told, and so should how the daily sea stands.
func (m *Model) Init() tea.Cmd {
	saved, name := m.Env.Games, m.Env.Person("")
	return tea.Batch(m.practice.Start(), m.request.Ask(func() listing {
		games, damaged := saved.List()
		listed := listing{history: history.Daily(saved, games, name), damaged: damaged}
		if len(history.DailyPlayers(games, name)) > 1 {
			listed.whose = name + " · "
		}
		return listed
	}))
}

// Update implements tea.Model.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.Resize(msg)
	switch msg := msg.(type) {
	case screen.FailedMsg: // load the menu again: there may be another game to continue
		return m, m.GoTo(screen.ToMenu{Selected: m.items[m.selected].Label, Problem: msg.Err})
	case screen.PointerMsg:
		if msg.Kind == draw.OnItem {
			m.selected = msg.Item
		}
	}
	if to := m.practice.Arrived(msg); to != nil {
		at := len(m.items) - 2 // above Settings
		m.items = slices.Insert(m.items, at, screen.Item(screen.PracticeItem.Label, screen.PracticeItem.Detail, to))
		if m.selected >= at {
			m.selected++
		}
	}
	if listed, ok := m.request.Answer(msg); ok {
		m.problem = cmp.Or(m.problem, words.Damage(listed.damaged))
		m.listed = &listed
	}
	if screen.Pressed(msg, screen.KeySelect) || screen.ClickedItem(msg, m.selected) {
		it := m.items[m.selected]
		return m, m.GoTo(screen.FromItem(it.Label, it.To))
	}
	down, _ := screen.Direction(msg)
	m.selected = screen.Wrap(m.selected, down, len(m.items))
	return m, nil
}

// View implements tea.Model.
func (m *Model) View() string { return screen.Frame(m).String() }

// Draw implements screen.Screen.
func (m *Model) Draw(page views.Page) layout.Frame {
	view := views.Menu{Selected: m.selected}
	for _, item := range m.items {
		// The date may have changed since the last frame.
		if _, isDaily := item.To.(screen.Daily); isDaily && m.listed != nil {
			item.Detail = m.listed.whose + words.Today(m.listed.history, m.Env.Today())
		}
		view.Items = append(view.Items, views.MenuItem{Label: item.Label, Detail: item.Detail})
	}
	page.Notice = cmp.Or(m.problem, page.Notice)
	return page.Menu(view)
}

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap {
	return screen.KeyMap{
		Short: []key.Binding{screen.Hint("↑↓", "move"), screen.KeySelect, screen.KeyQuit, screen.KeyHelp},
		Full: []key.Binding{
			screen.Hint("↑↓ j k", "move"),
			screen.Described(screen.KeySelect, "select (or space)"),
			screen.Hint("mouse", "point and click"),
		},
	}
}

// Help implements screen.Screen.
func (*Model) Help() screen.Help {
	return screen.Help{Topic: "menu", Paragraphs: []string{
		"Battleship: hide a fleet, and sink the other. Play a friend, or the computer from easy to " +
			"master, with tips if you want them.",
		"War: the higher card wins. Turn your own cards, alone or with a friend, or just watch.",
		"Daily sea: sink the day's hidden fleet in as few shots as you can.",
		"Every game is saved as you play, and Continue takes you back. " +
			"Saved games replays the finished ones, and reviews your shots. " +
			"Practice appears once you have mistakes to learn from.",
		"To write a bot and rank it, see: warroom arena --help",
		"Press ? in a game for its rules and keys.",
	}}
}

// Status implements screen.Screen.
func (*Model) Status() screen.Status { return screen.Status{Home: true} }
