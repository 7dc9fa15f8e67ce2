package views

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/warroom/views/draw"
)

func TestLongFormShowsTheFocusAndItsNeighbouringOptions(t *testing.T) {
	form := Form{Title: "WAR", Button: "Start"}
	for i := range 10 {
		form.Rows = append(form.Rows, Row{
			Label: fmt.Sprint("Row ", i), Hint: "A computer that searches with care and follows lines.",
			Options: []string{"Easy", "Normal", "Hard", "Master", "Friend", "Friend over SSH"},
		})
	}
	inEveryWindow(t, func(t *testing.T, p Page) {
		for _, form.Focus = range []int{0, 5, 9} {
			frame := p.Form(form)
			expectCursorOn(t, frame, fmt.Sprint("▸ Row ", form.Focus))
			targets := targetsOf(p, frame)
			for _, want := range []draw.Target{{Kind: draw.OnOption, Item: form.Focus, Option: 1}, {Kind: draw.OnOption, Item: form.Focus, Option: 5}, {Kind: draw.OnItem, Item: 10}} {
				if !slices.Contains(targets, want) {
					t.Errorf("%+v cannot be clicked:\n%s", want, frame)
				}
			}
		}
	})
}

func TestCursorFollowsTheCaret(t *testing.T) {
	inEveryWindow(t, func(t *testing.T, p Page) {
		row := Row{Label: "Your name", Text: strings.Repeat("界", 40), Typing: true}
		for _, row.Caret = range []int{0, 3, 40, 99} {
			expectCursorOn(t, p.Form(Form{Rows: []Row{row}}), "▏")
		}
	})
}
