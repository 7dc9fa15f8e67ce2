// Package saved is the screen that lists the saved games.
package saved

import (
	"cmp"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/library"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/model/internal/words"
	"example.com/warroom/views"
)

var keys = struct{ remove, reallyRemove, keep key.Binding }{
	remove:       screen.Bind("d", "delete", "d", "delete"),
	reallyRemove: screen.Bind("y", "delete", "y"),
	keep:         screen.Bind("n", "keep", "n", "esc", "enter"),
}

// Model is the list of saved games. Files that cannot be read come last.
type Model struct {
	env      *screen.Env
	games    []library.SavedGame
	damaged  []error
	list     widget.List
	deleting bool // asking whether to delete the selected game
	problem  string
}

// Load returns the list as the destination describes it. It may wait for the disk.
func Load(env *screen.Env, records library.Records, to screen.ToSavedGames) *Model {
	if to.Delete != "" {
		to.Problem = records.Delete(to.Delete)
	}
	games, damaged := env.Games.List()
	m := &Model{env: env, games: games, damaged: damaged, list: widget.List{Length: len(games) + len(damaged), Rows: views.ShelfRows}}
	m.list.Select(to.Selected)
	m.problem = cmp.Or(words.Sentence(to.Problem), words.Damage(damaged[:min(len(damaged), 1)]))
	return m
}

// Init implements screen.Screen.
func (*Model) Init() tea.Cmd { return nil }

// Captures implements screen.KeyCapturer.
func (m *Model) Captures(press tea.KeyMsg) bool {
	return m.deleting && !screen.Pressed(press, screen.KeyQuit)
}

// selected returns the selected game, unless the selection is a damaged file.
func (m *Model) selected() (library.SavedGame, bool) {
	if m.list.Selected >= len(m.games) {
		return library.SavedGame{}, false
	}
	return m.games[m.list.Selected], true
}

// Update implements screen.Screen.
func (m *Model) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	if failed, ok := msg.(screen.FailedMsg); ok {
		return screen.ToSavedGames{Selected: m.list.Selected, Problem: failed.Err}, nil
	}
	if !m.deleting && m.list.Update(msg) {
		m.problem = ""
	}
	game, onGame := m.selected()
	chosen := screen.Pressed(msg, screen.KeySelect) || screen.ClickedItem(msg, m.list.Selected)
	switch {
	case m.deleting && (screen.Pressed(msg, keys.reallyRemove) || screen.ClickedItem(msg, 1)):
		return screen.ToSavedGames{Selected: m.list.Selected, Delete: game.ID}, nil
	case m.deleting:
		m.deleting = !screen.Pressed(msg, keys.keep) && !screen.ClickedItem(msg, 0)
	case !onGame:
	case screen.Pressed(msg, keys.remove):
		m.deleting = true
	case screen.Pressed(msg, screen.KeyReplay), chosen && game.Outcome.Over():
		return screen.ReplaySaved{ID: game.ID}, nil
	case chosen:
		return screen.Continue{Game: game}, nil
	}
	return nil, nil
}

func (m *Model) row(i int) views.ShelfRow {
	if i >= len(m.games) {
		return views.ShelfRow{Damage: words.Sentence(m.damaged[i-len(m.games)])}
	}
	game := m.games[i].Summary
	now, layout := m.env.Clock.Now(), "2 Jan 2006"
	played := game.Played.In(now.Location())
	if played.Year() == now.Year() {
		layout = "2 Jan 15:04"
	}
	return views.ShelfRow{
		When: played.Format(layout),
		Game: words.Game(game), Players: words.Players(game), State: words.Progress(game), Finished: game.Outcome.Over(),
	}
}

// Resize implements screen.Resizer.
func (m *Model) Resize(page views.Page) { m.list.Resize(m.withNotice(page).SavedGamesRoom()) }

func (m *Model) withNotice(page views.Page) views.Page {
	damage := ""
	if m.list.Length > 0 {
		damage = m.row(m.list.Selected).Damage
	}
	page.Notice = cmp.Or(m.problem, damage, page.Notice)
	return page
}

// View implements screen.Screen.
func (m *Model) View(page views.Page) views.Frame {
	if m.deleting {
		row := m.row(m.list.Selected)
		return page.Question(views.Question{
			Title: "Delete this game for good?", Text: row.Game + ", " + row.Players + ", " + row.When,
			Buttons: []views.Button{{Label: "Keep", Key: "n"}, {Label: "Delete", Key: "y"}},
		})
	}
	page = m.withNotice(page)
	view := views.Shelf{First: m.list.Top, Selected: m.list.Selected, Total: m.list.Length}
	for i := m.list.Top; i < m.list.Bottom(); i++ {
		view.Rows = append(view.Rows, m.row(i))
	}
	return page.Shelf(view)
}

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap {
	move, back := screen.Hint("↑↓", "move"), m.env.Back
	keyMap := screen.KeyMap{Full: []key.Binding{
		screen.Hint("↑↓ j k", "move"), screen.Hint("pgup pgdn", "page"), screen.Described(screen.KeySelect, "continue or replay"), screen.KeyReplay, keys.remove, back,
	}}
	switch game, onGame := m.selected(); {
	case m.deleting:
		keyMap.Short = []key.Binding{keys.reallyRemove, keys.keep}
	case !onGame:
		keyMap.Short = []key.Binding{move, back, screen.KeyHelp}
	case game.Outcome.Over():
		keyMap.Short = []key.Binding{move, screen.Described(screen.KeySelect, "replay"), keys.remove, back, screen.KeyHelp}
	default:
		keyMap.Short = []key.Binding{move, screen.Described(screen.KeySelect, "continue"), keys.remove, back, screen.KeyHelp}
	}
	return keyMap
}

// Help implements screen.Screen.
func (*Model) Help() screen.Help {
	return screen.Help{Topic: "saved games", Paragraphs: []string{
		"Every game is here, newest first. Enter continues an unfinished one and replays a finished one.",
		"An unfinished game of Battleship is never replayed: that would show the fleets.",
		"A file that cannot be read is listed last, and left as it is.",
	}}
}
