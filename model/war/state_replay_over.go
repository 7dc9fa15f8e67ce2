package war

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// replayOver shows where a record ends: at its winner, or where the game was left.
type replayOver struct{ *game }

func (s replayOver) Update(msg tea.Msg) (event, tea.Cmd) {
	if _, woken := s.wake(msg); woken {
		s.obey(msg)
	}
	return nothing, nil
}

func (s replayOver) View(page views.Page) layout.Frame {
	if s.show.game.Outcome().Over() {
		view := s.show.ending(s.header)
		view.Progress = 1
		return page.WarOver(view)
	}
	view := s.view()
	view.Caption = "The game has got no further than this."
	return page.War(view)
}
