// Package records holds the screens that look back over the saved games: their
// list, the statistics, and the calendar of the daily sea.
package records

import (
	"cmp"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

var keyDelete = screen.Bind("d", "delete", "d", "delete")

// SavedGames is the list of saved games. Files that cannot be read come last.
type SavedGames struct {
	screen.Base
	games   []library.SavedGame
	damaged []error
	list    screen.List
	problem string
}

// LoadSavedGames returns the list as the destination describes it. It may wait for the disk.
func LoadSavedGames(env *screen.Env, kept library.Library, to screen.ToSavedGames) *SavedGames {
	if to.Delete != "" {
		to.Problem = kept.Delete(to.Delete)
	}
	games, damaged := env.Games.List()
	m := &SavedGames{Base: screen.Base{Env: env}, games: games, damaged: damaged}
	m.list = screen.List{Length: len(games) + len(damaged), Rows: views.SavedGameRows}
	if row := slices.IndexFunc(games, func(game library.SavedGame) bool { return game.ID == to.Game }); row >= 0 {
		to.Selected = row
	}
	m.list.Select(to.Selected)
	m.list.Top = min(to.Top, m.list.Selected)
	m.problem = cmp.Or(words.Sentence(to.Problem), words.Damage(damaged[:min(len(damaged), 1)]))
	return m
}

// selected returns the selected game, unless the selection is a damaged file.
func (m *SavedGames) selected() (library.SavedGame, bool) {
	if m.list.Selected >= len(m.games) {
		return library.SavedGame{}, false
	}
	return m.games[m.list.Selected], true
}

// here returns the destination that opens the list again at the same place.
func (m *SavedGames) here() screen.ToSavedGames {
	game, _ := m.selected()
	return screen.ToSavedGames{Selected: m.list.Selected, Top: m.list.Top, Game: game.ID}
}

// Update implements tea.Model.
func (m *SavedGames) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.Resize(msg)
	if failed, ok := msg.(screen.FailedMsg); ok {
		again := m.here()
		again.Problem = failed.Err
		return m, m.GoTo(again)
	}
	if m.list.Update(msg) {
		m.problem = ""
	}
	m.list.Resize(m.withNotice(m.Page()).SavedGamesRoom())
	chosen := screen.Pressed(msg, screen.KeySelect) || screen.ClickedItem(msg, m.list.Selected)
	switch game, onGame := m.selected(); {
	case !onGame:
	case screen.Pressed(msg, keyDelete):
		row, without := m.row(m.list.Selected), m.here()
		without.Delete = game.ID
		text := row.Game + ", " + row.Players + ", " + row.When
		return m, m.GoTo(screen.Ask{Title: "Delete this game for good?", Text: text, Yes: "Delete", No: "Keep", Then: without})
	case screen.Pressed(msg, screen.KeyReplay), chosen && game.Outcome.Over():
		return m, m.GoTo(screen.Push{To: screen.ReplaySaved{ID: game.ID}, Back: m.here()})
	case chosen:
		return m, m.GoTo(screen.Push{To: screen.Continue{Game: game}, Back: m.here()})
	}
	return m, nil
}

// View implements tea.Model.
func (m *SavedGames) View() string { return screen.Frame(m).String() }

func (m *SavedGames) row(i int) views.SavedGameRow {
	if i >= len(m.games) {
		return views.SavedGameRow{Damage: words.Sentence(m.damaged[i-len(m.games)])}
	}
	game := m.games[i].Summary
	now, layout := m.Env.Clock.Now(), "2 Jan 2006"
	played := game.Played.In(now.Location())
	if played.Year() == now.Year() {
		layout = "2 Jan 15:04"
	}
	return views.SavedGameRow{
		When: played.Format(layout),
		Game: words.Game(game), Players: words.Players(game),
		State: words.Progress(game), Finished: game.Outcome.Over(),
	}
}

func (m *SavedGames) withNotice(page views.Page) views.Page {
	damage := ""
	if m.list.Length > 0 {
		damage = m.row(m.list.Selected).Damage
	}
	page.Notice = cmp.Or(m.problem, damage, page.Notice)
	return page
}

// Draw implements screen.Screen.
func (m *SavedGames) Draw(page views.Page) layout.Frame {
	view := views.SavedGames{First: m.list.Top, Selected: m.list.Selected, Total: m.list.Length}
	for i := m.list.Top; i < m.list.Bottom(); i++ {
		view.Rows = append(view.Rows, m.row(i))
	}
	return m.withNotice(page).SavedGames(view)
}

// Keys implements screen.Screen.
func (m *SavedGames) Keys() screen.KeyMap {
	game, onGame := m.selected()
	choose := screen.OnlyIf(onGame, screen.Described(screen.KeySelect, "continue"))
	remove := screen.OnlyIf(onGame, keyDelete)
	if game.Outcome.Over() {
		choose = screen.Described(choose, "replay")
	}
	return screen.KeyMap{
		Short: []key.Binding{screen.Hint("↑↓", "move"), choose, remove, m.Env.Back, screen.KeyHelp},
		Full: []key.Binding{
			screen.Hint("↑↓ j k", "move"), screen.Hint("pgup pgdn", "page"),
			screen.Described(screen.KeySelect, "continue or replay"), screen.KeyReplay, keyDelete, m.Env.Back,
		},
	}
}

// Help implements screen.Screen.
func (*SavedGames) Help() screen.Help {
	return screen.Help{Topic: "saved games", Paragraphs: []string{
		"Every game is here, newest first. Enter continues an unfinished one and replays a finished one.",
		"An unfinished game of Battleship is never replayed: that would show the fleets.",
		"A file that cannot be read is listed last, and left as it is.",
	}}
}
