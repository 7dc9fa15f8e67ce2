package views

import (
	"io"
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/war"
	"example.com/warroom/views/internal/draw"
)

func TestALargeCardHasAsManyPipsAsItsRank(t *testing.T) {
	const inCorners = 2
	for _, size := range [][2]int{{120, 36}, {160, 48}} {
		page := Page{Theme: NewTheme(lipgloss.NewRenderer(io.Discard), false), Width: size[0], Height: size[1]}
		for rank := war.Rank(2); rank <= 10; rank++ {
			table := Felt{Laid: [2][]Laid{{{Card: war.NewCard(rank, war.Hearts), FaceUp: true}}}, Progress: 1}
			frame := page.War(War{Felt: table, Speeds: 1}).String()
			if pips := strings.Count(frame, "♥") - inCorners; pips != int(rank) {
				t.Errorf("a %v has %d pips:\n%s", rank, pips, frame)
			}
		}
	}
}

func TestEveryBoldCardHasAPictureOfItsOwn(t *testing.T) {
	seen := map[string]war.Card{}
	for _, card := range war.NewDeck() {
		c := draw.NewCanvas(boldCardSize, none)
		boldCardFace(c, draw.Point{}, boldCardSize, card, false)
		rows := strings.Split(plainPage(80, 24, false).Theme.paint(c).String(), "\n")
		picture := strings.Join(rows[1:len(rows)-1], "\n") // without the names on its edge
		if other, ok := seen[picture]; ok {
			t.Errorf("%v looks like %v:\n%s", card, other, picture)
		}
		seen[picture] = card
	}
}
