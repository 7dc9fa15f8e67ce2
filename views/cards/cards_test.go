package cards

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/display"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

func plainPage(width, height int, glyphs display.Glyphs) *layout.Page {
	return layout.NewPage(draw.NewTheme(lipgloss.NewRenderer(io.Discard), glyphs, false), draw.Pt(width, height), nil, "")
}

func TestEachLeadGrowsFromTheMiddleLineTowardsItsName(t *testing.T) {
	for glyphs, want := range map[display.Glyphs][]string{
		display.Unicode: {
			" Ann ↑     ████",
			"       ▄▄▄▄████",
			"even ─ ▀▀▀▀▀▀▀▀────▄▄▄▄▄▄▄▄──",
			"                       ████",
			" Bob ↓                 ████",
		},
		display.ASCII: {
			" Ann ↑     ████",
			"       ████████",
			"even ─ ──────────────────────",
			"                   ████████",
			" Bob ↓                 ████",
		},
	} {
		graph := LeadGraph(plainPage(80, 24, glyphs), [2]string{"Ann", "Bob"}, []int{28, 32, 26, 25, 20}, draw.Pt(29, 5))
		got := strings.Split(graph.String(), "\n")
		for y := range got {
			got[y] = strings.TrimRight(got[y], " ")
		}
		if !slices.Equal(got, want) {
			t.Errorf("in %s, the graph is:\n%s", glyphs, graph)
		}
	}
}

func TestACardCountedOnTheTableIsNotHiddenOnAPile(t *testing.T) {
	for _, page := range []*layout.Page{plainPage(40, 18, display.Unicode), plainPage(80, 24, display.Unicode), plainPage(160, 48, display.Unicode)} {
		table := func(f Table) string { return DrawTable(page, f, 0).String() }
		for motion, progress := range map[Motion]float64{Playing: 0, Sweeping: 1} {
			empty := Table{Piles: [2]int{25, 26}, Motion: motion, Progress: progress}
			laid := empty
			laid.Laid[engine.One] = []Laid{{}}
			if table(laid) == table(empty) {
				t.Errorf("motion %d hides its card:\n%s", motion, table(laid))
			}
		}
	}
}

func TestEveryBoldCardHasAPictureOfItsOwn(t *testing.T) {
	seen := map[string]war.Card{}
	for _, card := range war.NewDeck() {
		c := draw.NewCanvas(boldSize, draw.None)
		boldFace(c, draw.Point{}, boldSize, card, false)
		rows := strings.Split(plainPage(80, 24, display.Unicode).Paint(c).String(), "\n")
		picture := strings.Join(rows[1:len(rows)-1], "\n") // without the names on its edge
		if other, ok := seen[picture]; ok {
			t.Errorf("%v looks like %v:\n%s", card, other, picture)
		}
		seen[picture] = card
	}
}
