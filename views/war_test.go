package views

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/views/cards"
	"example.com/warroom/views/draw"
)

func TestTheWinningCardIsMarkedAndEachSideHasItsAces(t *testing.T) {
	aces := [2][]war.Card{{war.NewCard(war.Ace, war.Clubs)}, make([]war.Card, 3)}
	for i := range aces[1] {
		aces[1][i] = war.NewCard(war.Ace, war.Suit(i))
	}
	laid := [2][]cards.Laid{{{Card: war.NewCard(10, war.Hearts)}}, {{Card: war.NewCard(4, war.Clubs)}}}
	for _, page := range []Page{plainPage(40, 18), plainPage(80, 24), plainPage(160, 48)} {
		for _, winner := range engine.Seats() {
			frame := page.War(War{Table: cards.Table{Laid: laid, Aces: aces, Decided: true, Winner: winner, Progress: 1}}).String()
			for label, seat := range map[string]engine.Seat{"WINS": winner, "1 Ace": engine.One, "3 Aces": engine.Two} {
				before, _, found := strings.Cut(frame, label)
				column := lipgloss.Width(before[strings.LastIndex(before, "\n")+1:])
				if !found || (column < page.Width/2) != (seat == engine.One) {
					t.Errorf("%s is not on the side of seat %v:\n%s", label, seat, frame)
				}
			}
		}
	}
}

func TestARankIsNeverSmallerInALargerWindow(t *testing.T) {
	for rank := war.Rank(2); rank <= war.Ace; rank++ {
		before := 0
		for _, size := range [][2]int{{40, 18}, {66, 24}, {80, 24}, {120, 36}, {160, 48}} {
			table := cards.Table{Laid: [2][]cards.Laid{{{Card: war.NewCard(rank, war.Hearts)}}}, Progress: 1}
			frame := plainPage(size[0], size[1]).War(War{Table: table, Speeds: 1}).String()
			ink := 2*strings.Count(frame, "█") + strings.Count(frame, "▀") + strings.Count(frame, "▄")
			if ink < before || size[0] >= 80 && ink == 0 {
				t.Errorf("a %v has %d pixels, after %d:\n%s", rank, ink, before, frame)
			}
			before = ink
		}
	}
}

func TestWarsWinnerIsNamedInLargeLetters(t *testing.T) {
	p := plainPage(80, 24)
	for name, want := range map[string]string{"Zoë": "ZOE WINS", "Bartholomew Wynn": "BARTHOLOMEW", "Player 1": "PLAYER 1 WINS", "山田": "VICTORY"} {
		frame := ansi.Strip(p.WarOver(WarOver{Names: [2]string{name}, Outcome: engine.WinFor(engine.One)}).String())
		if row := draw.PixelLetters(want, false)[1]; !strings.Contains(frame, strings.TrimSpace(row)) || !strings.Contains(frame, name+" wins") {
			t.Errorf("no %s in:\n%s", want, frame)
		}
	}
}
