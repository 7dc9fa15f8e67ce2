package saved

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/screen"
	"example.com/warroom/views"
)

var keyYes, keyNo = screen.Bind("y", "delete", "y"), screen.Bind("n", "keep", "n", "esc", "enter")

// deleting asks whether to delete the game in a row.
type deleting struct{ row views.ShelfRow }

func (deleting) Captures(press tea.KeyMsg) bool { return !screen.Pressed(press, screen.KeyQuit) }

func (deleting) Update(msg tea.Msg) (event, tea.Cmd) {
	switch {
	case screen.Pressed(msg, keyYes), screen.ClickedItem(msg, 1):
		return choseDelete, nil
	case screen.Pressed(msg, keyNo), screen.ClickedItem(msg, 0):
		return choseKeep, nil
	}
	return nothing, nil
}

func (s deleting) View(page views.Page) views.Frame {
	return page.Question(views.Question{
		Title: "Delete this game for good?", Text: s.row.Game + ", " + s.row.Players + ", " + s.row.When,
		Buttons: []views.Button{{Label: "Keep", Key: "n"}, {Label: "Delete", Key: "y"}},
	})
}

func (deleting) Keys() screen.KeyMap { return screen.KeyMap{Short: []key.Binding{keyYes, keyNo}} }
