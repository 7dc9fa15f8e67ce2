// Package saved is the screen that lists the saved games. It has two states,
// each in a file of its name: browsing and deleting.
package saved

import (
	"cmp"
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
	"example.com/warroom/views"
)

type event int

const (
	nothing event = iota
	choseContinue
	choseReplay
	askedToDelete
	choseDelete
	choseKeep
)

// Model is the list of saved games.
type Model struct {
	shelf
	state screen.State[event]
}

// shelf is the games in the order listed. Files that cannot be read come last.
type shelf struct {
	env     *screen.Env
	games   []library.SavedGame
	damaged []error
	list    widget.List
	problem string
}

// Load returns the list as the destination describes it. It may wait for the disk.
func Load(env *screen.Env, records library.Records, to screen.ToSavedGames) *Model {
	if to.Delete != "" {
		to.Problem = records.Delete(to.Delete)
	}
	games, damaged := env.Games.List()
	m := &Model{shelf: shelf{env: env, games: games, damaged: damaged, list: widget.List{Length: len(games) + len(damaged), Rows: views.ShelfRows}}}
	m.state = browsing{&m.shelf}
	if row := slices.IndexFunc(games, func(game library.SavedGame) bool { return game.ID == to.Game }); row >= 0 {
		to.Selected = row
	}
	m.list.Select(to.Selected)
	m.list.Top = min(to.Top, m.list.Selected)
	m.problem = cmp.Or(words.Sentence(to.Problem), words.Damage(damaged[:min(len(damaged), 1)]))
	return m
}

// Init implements screen.Screen.
func (*Model) Init() tea.Cmd { return nil }

// Captures implements screen.KeyCapturer.
func (m *Model) Captures(press tea.KeyMsg) bool { return screen.Captures(m.state, press) }

// selected returns the selected game, unless the selection is a damaged file.
func (s *shelf) selected() (library.SavedGame, bool) {
	if s.list.Selected >= len(s.games) {
		return library.SavedGame{}, false
	}
	return s.games[s.list.Selected], true
}

// here returns the destination that opens the list again at the same place.
func (s *shelf) here() screen.ToSavedGames {
	game, _ := s.selected()
	return screen.ToSavedGames{Selected: s.list.Selected, Top: s.list.Top, Game: game.ID}
}

// Update implements screen.Screen.
func (m *Model) Update(msg tea.Msg) (screen.Destination, tea.Cmd) {
	if failed, ok := msg.(screen.FailedMsg); ok {
		again := m.here()
		again.Problem = failed.Err
		return again, nil
	}
	e, cmd := m.state.Update(msg)
	return m.next(e), cmd
}

// next goes to the state that an event leads to, or returns the screen that it
// leads to. It holds every transition.
func (m *Model) next(e event) screen.Destination {
	switch game, _ := m.selected(); e {
	case askedToDelete:
		m.state = deleting{m.row(m.list.Selected)}
	case choseKeep:
		m.state = browsing{&m.shelf}
	case choseDelete:
		without := m.here()
		without.Delete = game.ID
		return without
	case choseReplay:
		return screen.Push{To: screen.ReplaySaved{ID: game.ID}, Back: m.here()}
	case choseContinue:
		return screen.Push{To: screen.Continue{Game: game}, Back: m.here()}
	}
	return nil
}

func (s *shelf) row(i int) views.ShelfRow {
	if i >= len(s.games) {
		return views.ShelfRow{Damage: words.Sentence(s.damaged[i-len(s.games)])}
	}
	game := s.games[i].Summary
	now, layout := s.env.Clock.Now(), "2 Jan 2006"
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

func (s *shelf) withNotice(page views.Page) views.Page {
	damage := ""
	if s.list.Length > 0 {
		damage = s.row(s.list.Selected).Damage
	}
	page.Notice = cmp.Or(s.problem, damage, page.Notice)
	return page
}

// View implements screen.Screen.
func (m *Model) View(page views.Page) views.Frame { return m.state.View(page) }

// Keys implements screen.Screen.
func (m *Model) Keys() screen.KeyMap {
	keys := m.state.Keys()
	keys.Full = []key.Binding{
		screen.Hint("↑↓ j k", "move"), screen.Hint("pgup pgdn", "page"), screen.Described(screen.KeySelect, "continue or replay"), screen.KeyReplay, keyDelete, m.env.Back,
	}
	return keys
}

// Help implements screen.Screen.
func (*Model) Help() screen.Help {
	return screen.Help{Topic: "saved games", Paragraphs: []string{
		"Every game is here, newest first. Enter continues an unfinished one and replays a finished one.",
		"An unfinished game of Battleship is never replayed: that would show the fleets.",
		"A file that cannot be read is listed last, and left as it is.",
	}}
}
