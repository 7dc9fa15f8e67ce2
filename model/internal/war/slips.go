package war

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
)

// AsksFirst implements screen.Asker. By hand, q, w and e lie beside the left
// player's key, and the comma beside the right one's, whose next tap would
// change a setting.
func (m *Model) AsksFirst(press tea.KeyMsg) (screen.Question, bool) {
	switch {
	case !m.show.byHand(), m.Captures(press):
	case screen.Pressed(press, screen.KeyQuit) && m.LeaveWarning() == "": // a warning is asked about anyway
		return screen.Question{Title: "Quit this game?", Text: "You will find it in Saved games.", Yes: "Quit"}, true
	case screen.Pressed(press, screen.KeySettings):
		return screen.Question{Title: "Open Settings?", Text: "The game will wait.", Yes: "Settings"}, true
	case m.Finished():
	case screen.Pressed(press, keyNextWar):
		const text = "The cards until then are turned for you."
		return screen.Question{Title: "Run to the next war?", Text: text, Yes: "Run"}, true
	case screen.Pressed(press, widget.KeyToEnd):
		return screen.Question{Title: "Run to the end?", Text: "All the cards are turned for you.", Yes: "Run"}, true
	}
	return screen.Question{}, false
}
