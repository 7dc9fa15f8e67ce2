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

func TestTheLastRoundLiesBesideItsWinner(t *testing.T) {
	for _, page := range []Page{plainPage(40, 18), plainPage(80, 24)} {
		for _, winner := range engine.Seats() {
			last := cards.LastRound{Winner: winner, High: war.NewCard(10, war.Hearts), Low: war.NewCard(4, war.Clubs), Cards: 2}
			frame := page.War(War{Table: cards.Table{Last: last}}).String()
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

func TestALargeCardHasAsManyPipsAsItsRank(t *testing.T) {
	const inCorners = 2
	for _, size := range [][2]int{{120, 36}, {160, 48}} {
		page := plainPage(size[0], size[1])
		for rank := war.Rank(2); rank <= 10; rank++ {
			table := cards.Table{Laid: [2][]cards.Laid{{{Card: war.NewCard(rank, war.Hearts), FaceUp: true}}}, Progress: 1}
			frame := page.War(War{Table: table, Speeds: 1}).String()
			if pips := strings.Count(frame, "♥") - inCorners; pips != int(rank) {
				t.Errorf("a %v has %d pips:\n%s", rank, pips, frame)
			}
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
