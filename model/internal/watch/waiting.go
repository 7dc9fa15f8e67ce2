package watch

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
)

// waiting has no game to show yet.
type waiting struct{ *series }

func (s waiting) Update(msg tea.Msg) (event, tea.Cmd) {
	s.adjust(msg)
	return s.receive(msg), nil
}

func (s waiting) View(page views.Page) views.Frame {
	text := "The first game is being played."
	if s.source == nil {
		text = "No game got as far as a shot. Quit to see why."
	}
	return page.Question(views.Question{Title: "Arena", Text: text})
}
