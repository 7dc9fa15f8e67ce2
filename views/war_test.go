package views

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/views/internal/draw"
)

func plainPage(width, height int, ascii bool) Page {
	return Page{Theme: NewTheme(lipgloss.NewRenderer(io.Discard), ascii), Width: width, Height: height}
}

func TestEachLeadGrowsFromTheMiddleLineTowardsItsName(t *testing.T) {
	for ascii, want := range map[bool][]string{
		false: {
			" Ann ↑     ████",
			"       ▄▄▄▄████",
			"even ─ ▀▀▀▀▀▀▀▀────▄▄▄▄▄▄▄▄──",
			"                       ████",
			" Bob ↓                 ████",
		},
		true: {
			" Ann ↑     ████",
			"       ████████",
			"even ─ ──────────────────────",
			"                   ████████",
			" Bob ↓                 ████",
		},
	} {
		graph := plainPage(80, 24, ascii).Theme.leadGraph([2]string{"Ann", "Bob"}, []int{28, 32, 26, 25, 20}, draw.Pt(29, 5))
		got := strings.Split(graph.String(), "\n")
		for y := range got {
			got[y] = strings.TrimRight(got[y], " ")
		}
		if !slices.Equal(got, want) {
			t.Errorf("with ascii %v, the graph is:\n%s", ascii, graph)
		}
	}
}

func TestACardCountedOnTheTableIsNotHiddenOnAPile(t *testing.T) {
	for _, page := range []Page{plainPage(40, 18, false), plainPage(80, 24, false), plainPage(160, 48, false)} {
		table := func(f Felt) string { return page.warTable(f, page.tableMeasures(0)).String() }
		for motion, progress := range map[Motion]float64{Playing: 0, Sweeping: 1} {
			empty := Felt{Piles: [2]int{25, 26}, Motion: motion, Progress: progress}
			laid := empty
			laid.Laid[engine.One] = []Laid{{}}
			if table(laid) == table(empty) {
				t.Errorf("motion %d hides its card:\n%s", motion, table(laid))
			}
		}
	}
}

func TestTheLastRoundLiesBesideItsWinner(t *testing.T) {
	for _, page := range []Page{plainPage(40, 18, false), plainPage(80, 24, false)} {
		for _, winner := range engine.Seats() {
			last := LastRound{Winner: winner, High: war.NewCard(10, war.Hearts), Low: war.NewCard(4, war.Clubs), Cards: 2}
			frame := page.War(War{Felt: Felt{Last: last}}).String()
			for _, label := range []string{"10♥", "4♣"} {
				before, _, found := strings.Cut(frame, label)
				column := lipgloss.Width(before[strings.LastIndex(before, "\n")+1:])
				if !found || (column < page.Width/2) != (winner == engine.One) {
					t.Errorf("%s is not on the side of seat %v:\n%s", label, winner, frame)
				}
			}
		}
	}
}
