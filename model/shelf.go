package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
)

var (
	keyReplay = bind("r", "replay", "r", "R")
	keyDelete = bind("d", "delete", "d", "D", "delete")
	keyKeep   = bind("n", "keep", "n", "N", "esc", "enter")
	keyReally = bind("y", "delete", "y", "Y")
)

// shelf is the list of saved games. Files that cannot be read come last.
type shelf struct {
	env      *env
	games    []SavedGame
	damaged  []error
	list     list
	deleting bool // asking whether to delete the selected game
	problem  string
}

// fetchShelf lists the games, with one selected. It may wait for the disk.
func fetchShelf(library Library, selected int, problem error) opener {
	games, damaged := library.List()
	return func(e *env) (screen, tea.Cmd) {
		s := shelf{env: e, games: games, damaged: damaged, list: list{length: len(games) + len(damaged), rows: views.ShelfRows}}
		s.list.choose(selected)
		if s.problem = damageWords(damaged[:min(len(damaged), 1)]); problem != nil {
			s.problem = sentence(problem)
		}
		return s, nil
	}
}

func (s shelf) catches(press tea.KeyMsg) bool { return s.deleting && !key.Matches(press, keyQuit) }

func (s shelf) onGame() bool { return s.list.selected < len(s.games) }

func (s shelf) Update(msg tea.Msg) (screen, tea.Cmd) {
	if s.deleting {
		return s.confirmDeletion(msg)
	}
	if s.list.update(msg) {
		s.problem = ""
	}
	press, _ := msg.(tea.KeyMsg)
	point, _ := msg.(pointMsg)
	chosen := key.Matches(press, keyAct) || point.clicked() && point.Kind == views.OnItem
	switch {
	case !s.onGame():
	case key.Matches(press, keyDelete):
		s.deleting = true
	case key.Matches(press, keyReplay), chosen && s.games[s.list.selected].Outcome.Over():
		return s.fetch(func(e *env, game SavedGame) (opener, error) {
			saved, err := e.Library.Read(game.ID)
			if err != nil {
				return nil, err
			}
			return replayOf(saved)
		})
	case chosen:
		return s.fetch(fetchGame)
	}
	return s, nil
}

func (s shelf) confirmDeletion(msg tea.Msg) (screen, tea.Cmd) {
	press, _ := msg.(tea.KeyMsg)
	point, _ := msg.(pointMsg)
	switch {
	case key.Matches(press, keyKeep), point.clickedItem(0):
		s.deleting = false
	case key.Matches(press, keyReally), point.clickedItem(1):
		return s.fetch(func(e *env, game SavedGame) (opener, error) { return nil, e.Library.Delete(game.ID) })
	}
	return s, nil
}

// fetch does something with the selected game. Unless that leads to a screen,
// it comes back to a fresh list.
func (s shelf) fetch(action func(*env, SavedGame) (opener, error)) (screen, tea.Cmd) {
	return load(s.env, s, func() opener {
		open, err := action(s.env, s.games[s.list.selected])
		if open == nil || err != nil {
			return fetchShelf(s.env.Library, s.list.selected, err)
		}
		return open
	})
}

func (s shelf) row(i int) views.ShelfRow {
	if i >= len(s.games) {
		return views.ShelfRow{Damage: sentence(s.damaged[i-len(s.games)])}
	}
	game := s.games[i].Summary
	now, layout := s.env.clock.now(), "2 Jan 2006"
	played := game.Played.In(now.Location())
	if played.Year() == now.Year() {
		layout = "2 Jan 15:04"
	}
	return views.ShelfRow{
		When: played.Format(layout),
		Game: gameWords(game), Players: playerWords(game), State: progressWords(game), Finished: game.Outcome.Over(),
	}
}

func (s shelf) View(page views.Page) views.Frame {
	if s.deleting {
		row := s.row(s.list.selected)
		return page.Question(views.Question{
			Title: "Delete this game for good?", Text: row.Game + ", " + row.Players + ", " + row.When,
			Buttons: []views.Button{{Label: "Keep", Key: "n"}, {Label: "Delete", Key: "y"}},
		})
	}
	view := views.Shelf{First: s.list.top, Selected: s.list.selected, Total: s.list.length}
	for i := s.list.top; i < s.list.bottom(); i++ {
		view.Rows = append(view.Rows, s.row(i))
	}
	switch {
	case s.problem != "":
		page.Notice = s.problem
	case !s.onGame() && s.list.length > 0:
		page.Notice = s.row(s.list.selected).Damage
	}
	return page.Shelf(view)
}

func (s shelf) footer() []key.Binding {
	move := hint("↑↓", "move")
	switch {
	case s.deleting:
		return []key.Binding{keyReally, keyKeep}
	case !s.onGame():
		return []key.Binding{move, keyMenu, keyHelp}
	case s.games[s.list.selected].Outcome.Over():
		return []key.Binding{move, meaning(keyAct, "replay"), keyDelete, keyMenu, keyHelp}
	default:
		return []key.Binding{move, meaning(keyAct, "resume"), keyDelete, keyMenu, keyHelp}
	}
}

func (shelf) help() views.Help {
	return views.Help{
		Topic: "saved games",
		Rules: []string{
			"Every game is here, newest first. Enter resumes an unfinished one and replays a finished one.",
			"An unfinished game of Battleship is never replayed: that would show the fleets.",
			"A file that cannot be read is listed last, and left as it is.",
		},
		Keys: []key.Binding{hint("↑↓ j k", "move"), hint("pgup pgdn", "page"), meaning(keyAct, "resume or replay"), keyReplay, keyDelete, keyMenu},
	}
}
