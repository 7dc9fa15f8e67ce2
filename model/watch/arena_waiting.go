package watch

import (
	"fmt"
	"slices"
	"strings"

	"example.com/warroom/views"
	"example.com/warroom/views/layout"
)

// waiting reports whether there is no game to show: before the first, and after the last.
func (m *Arena) waiting() bool { return m.played == nil || m.source == nil }

func (m *Arena) drawWaiting(page views.Page) layout.Frame {
	if m.played != nil {
		return page.List(m.final())
	}
	text := "The first game is being played."
	if m.source == nil {
		text = "No game got as far as a shot. Quit to see why."
	}
	return page.Question(views.Question{Title: "Arena", Text: text})
}

// final names the winner in large letters, and again as text, since the letters may lack the name.
func (m *Arena) final() views.List {
	names, score := m.Names(), m.scoreAfter()
	final := views.List{Title: "BATTLESHIP", Banners: []string{"A tie"}, Note: "Press q for the standings."}
	result := "It is a tie."
	if best := slices.Index(score[:], max(score[0], score[1])); score[0] != score[1] {
		firstWord, _, _ := strings.Cut(layout.Spelling(names[best]), " ")
		final.Banners, result = []string{names[best], firstWord, "Victory"}, names[best]+" wins."
	}
	if m.games < m.Of {
		final.Note = "Stopped after game " + m.place() + ". Press q to see why."
	}
	final.Sentences = []string{result, fmt.Sprintf("%d – %d", max(score[0], score[1]), min(score[0], score[1]))}
	return final
}
