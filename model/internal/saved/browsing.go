package saved

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/screen"
	"example.com/warroom/views"
)

var keyDelete = screen.Bind("d", "delete", "d", "delete")

// browsing moves through the list.
type browsing struct{ *shelf }

func (s browsing) Update(msg tea.Msg) (event, tea.Cmd) {
	if s.list.Update(msg) {
		s.problem = ""
	}
	chosen := screen.Pressed(msg, screen.KeySelect) || screen.ClickedItem(msg, s.list.Selected)
	switch game, onGame := s.selected(); {
	case !onGame:
	case screen.Pressed(msg, keyDelete):
		return askedToDelete, nil
	case screen.Pressed(msg, screen.KeyReplay), chosen && game.Outcome.Over():
		return choseReplay, nil
	case chosen:
		return choseContinue, nil
	}
	return nothing, nil
}

func (s browsing) View(page views.Page) views.Frame {
	page = s.withNotice(page)
	view := views.Shelf{First: s.list.Top, Selected: s.list.Selected, Total: s.list.Length}
	for i := s.list.Top; i < s.list.Bottom(); i++ {
		view.Rows = append(view.Rows, s.row(i))
	}
	return page.Shelf(view)
}

func (s browsing) Keys() screen.KeyMap {
	move, enter := screen.Hint("↑↓", "move"), "continue"
	switch game, onGame := s.selected(); {
	case !onGame:
		return screen.KeyMap{Short: []key.Binding{move, s.env.Back, screen.KeyHelp}}
	case game.Outcome.Over():
		enter = "replay"
	}
	return screen.KeyMap{Short: []key.Binding{move, screen.Described(screen.KeySelect, enter), keyDelete, s.env.Back, screen.KeyHelp}}
}
