package model

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
)

// menu is the game-select screen.
type menu struct {
	env      *env
	selected int
}

type menuItem struct {
	views.MenuItem
	open opener
}

func openMenu(e *env) (screen, tea.Cmd) { return menu{env: e}, nil }

func (m menu) items() []menuItem {
	item := func(label, detail string, open opener) menuItem {
		return menuItem{views.MenuItem{Label: label, Detail: detail}, open}
	}
	return []menuItem{
		item("Battleship", "Hide your fleet and find theirs", openBattleshipSetup),
		item("War", "The higher card takes all, and a tie means war", openWarSetup),
		item("Quit", "", func(*env) (screen, tea.Cmd) { return m, tea.Quit }),
	}
}

func (m menu) Update(msg tea.Msg) (screen, tea.Cmd) {
	items := m.items()
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if key.Matches(msg, keyAct) {
			return items[m.selected].open(m.env)
		}
		down, _ := direction(msg)
		m.selected = cycled(m.selected, down, len(items))
	case pointMsg:
		if msg.Kind != views.OnItem {
			break
		}
		if m.selected = msg.Item; msg.clicked() {
			return items[m.selected].open(m.env)
		}
	}
	return m, nil
}

func (m menu) View(page views.Page) views.Frame {
	view := views.Menu{Selected: m.selected}
	for _, item := range m.items() {
		view.Items = append(view.Items, item.MenuItem)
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
			"Press ? in a game for its rules and keys.",
		},
		Keys: []key.Binding{hint("↑↓ j k", "move"), meaning(keyAct, "select; so does space"), hint("mouse", "point and click"), keyMenu},
	}
}
