package war

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/screen"
)

// confirmedKeyMsg is a key that the player has been asked about, and has agreed to.
type confirmedKeyMsg tea.KeyMsg

// question returns what to ask before obeying a key that may have been a slip. By hand,
// q, w and e lie beside the left player's key, and the comma beside the right one's,
// whose next tap would change a setting.
func (m *Model) question(msg tea.Msg) (question screen.Ask, asks bool) {
	press, isKey := msg.(tea.KeyMsg)
	obey := screen.Send{Msg: confirmedKeyMsg(press)}
	switch {
	case !isKey, !m.show.byHand(), m.state.Captures(press):
	case screen.Pressed(press, screen.KeyQuit) && m.Status().LeaveWarning == "": // the app asks about a warning
		question = screen.Ask{Title: "Quit this game?", Text: "You will find it in Saved games.", Yes: "Quit", Then: screen.Quit{}}
	case screen.Pressed(press, screen.KeySettings):
		question = screen.Ask{Title: "Open Settings?", Text: "The game will wait.", Yes: "Settings", Then: screen.ToSettings{}}
	case m.show.ended:
	case screen.Pressed(press, keyNextWar):
		question = screen.Ask{Title: "Run to the next war?", Text: "The cards until then are turned for you.", Yes: "Run", Then: obey}
	case screen.Pressed(press, screen.KeyToEnd):
		question = screen.Ask{Title: "Run to the end?", Text: "All the cards are turned for you.", Yes: "Run", Then: obey}
	}
	return question, question.Then != nil
}
