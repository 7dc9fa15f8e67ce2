package watch

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// waiting has no game to show: before the first, and after the last.
type waiting struct{ *series }

func (s waiting) Update(msg tea.Msg) (event, tea.Cmd) {
	s.adjust(msg)
	return s.receive(msg), nil
}

func (s waiting) View(page views.Page) layout.Frame {
	if s.played != nil {
		return page.List(s.final())
	}
	text := "The first game is being played."
	if s.source == nil {
		text = "No game got as far as a shot. Quit to see why."
	}
	return page.Question(views.Question{Title: "Arena", Text: text})
}

// final names the winner in large letters, and again as text, since the letters may lack the name.
func (s waiting) final() views.List {
	names, score := s.Names(), s.scoreAfter()
	final := views.List{Title: "BATTLESHIP", Name: "A tie", Figure: "VICTORY", Note: "Press q for the standings."}
	result := "It is a tie."
	if best := slices.Index(score[:], max(score[0], score[1])); score[0] != score[1] {
		final.Name, result = names[best], names[best]+" wins."
	}
	if s.games < s.Of {
		final.Note = "Stopped after game " + s.place() + ". Press q to see why."
	}
	final.Sentences = []string{result, fmt.Sprintf("%d – %d", max(score[0], score[1]), min(score[0], score[1]))}
	return final
}
