package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
)

// menu is the game-select screen.
type menu struct {
	env      *env
	latest   SavedGame // what Continue resumes; it has no ID if there is nothing
	selected int
	problem  string
}

type menuItem struct {
	views.MenuItem
	open func() (screen, tea.Cmd)
}

// damagedMsg brings what is wrong with the files that could not be read.
type damagedMsg []error

// fetchMenu looks for a game to continue. It may wait for the disk.
func fetchMenu(library Library, problem string) opener {
	latest, _ := library.Latest()
	return func(e *env) (screen, tea.Cmd) {
		// Reading every game is too slow to wait for, but damage should be told.
		return menu{env: e, latest: latest, problem: problem}, func() tea.Msg {
			_, damaged := library.List()
			return damagedMsg(damaged)
		}
	}
}

// toMenu leaves a screen for the menu. A guest has none, and just leaves.
func toMenu(e *env, from screen) (screen, tea.Cmd) {
	letGo(from)
	if e.guest {
		return from, tea.Quit
	}
	return load(e, from, func() opener { return fetchMenu(e.Library, "") })
}

func (m menu) items() []menuItem {
	e, library := m.env, m.env.Library
	var items []menuItem
	add := func(label, detail string, open func() (screen, tea.Cmd)) {
		items = append(items, menuItem{views.MenuItem{Label: label, Detail: detail}, open})
	}
	fetching := func(fetch func() opener) func() (screen, tea.Cmd) {
		return func() (screen, tea.Cmd) { return load(e, m, fetch) }
	}
	if m.latest.ID != "" {
		add("Continue", gameWords(m.latest.Summary)+" · "+progressWords(m.latest.Summary)+" · "+playerWords(m.latest.Summary),
			fetching(func() opener {
				open, err := fetchGame(e, m.latest)
				if err != nil {
					return fetchMenu(library, sentence(err))
				}
				return open
			}))
	}
	add("Battleship", "Against the computer, or a friend here or over SSH", func() (screen, tea.Cmd) { return openBattleshipSetup(e) })
	add("War", "The higher card takes all, and a tie means war", func() (screen, tea.Cmd) { return openWarSetup(e) })
	add("Saved games", "Resume, replay or delete", fetching(func() opener { return fetchShelf(library, 0, nil) }))
	add("Statistics", "Wins, accuracy and best games", fetching(func() opener { return fetchStatistics(library) }))
	add("Quit", "", func() (screen, tea.Cmd) { return m, tea.Quit })
	return items
}

func (m menu) Update(msg tea.Msg) (screen, tea.Cmd) {
	items := m.items()
	switch msg := msg.(type) {
	case damagedMsg:
		if m.problem == "" {
			m.problem = damageWords(msg)
		}
	case tea.KeyMsg:
		if key.Matches(msg, keyAct) {
			return items[m.selected].open()
		}
		down, _ := direction(msg)
		m.selected = cycled(m.selected, down, len(items))
	case pointMsg:
		if msg.Kind != views.OnItem {
			break
		}
		if m.selected = msg.Item; msg.clicked() {
			return items[m.selected].open()
		}
	}
	return m, nil
}

func (m menu) View(page views.Page) views.Frame {
	view := views.Menu{Selected: m.selected}
	for _, item := range m.items() {
		view.Items = append(view.Items, item.MenuItem)
	}
	if m.problem != "" {
		page.Notice = m.problem
	}
	return page.Menu(view)
}

func (menu) footer() []key.Binding {
	return []key.Binding{hint("↑↓", "move"), keyAct, keyQuit, keyHelp}
}

func (menu) help() views.Help {
	return views.Help{
		Topic: "menu",
		Rules: []string{
			"Battleship: hide a fleet, then take turns firing at the other.",
			"War: two piles of cards fight it out while you watch.",
			"Every game is saved as you play. Leave whenever you like, and Continue takes you back.",
			"Press ? in a game for its rules and keys.",
		},
		Keys: []key.Binding{hint("↑↓ j k", "move"), meaning(keyAct, "select (or space)"), hint("mouse", "point and click"), keyMenu},
	}
}
