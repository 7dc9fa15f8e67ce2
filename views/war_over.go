package views

import (
	"fmt"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/views/internal/draw"
)

// warOverWidth returns the width of the banner and the graph at the end of War.
func (p Page) warOverWidth() int {
	if p.small() {
		return max(p.width()-2, 0)
	}
	return p.width() - 6
}

// WarOver is the end of a game of War.
type WarOver struct {
	Names    [2]string
	Score    engine.Score
	Outcome  engine.Outcome
	Lost     bool // a lone player lost to the computer
	Story    war.Story
	Piles    [2]int // not drawn, since the graph ends with them
	Lead     []int
	Progress float64 // of the celebration, from 0 to 1
	Buttons  []Button
	Problem  string
}

// WarOver draws the result and the game's story in figures.
func (p Page) WarOver(w WarOver) Frame {
	t := p.theme()
	word, headline := "DRAW", t.strong.Render("A draw")
	winner, won := w.Outcome.Winner()
	if won {
		word, headline = bannerWord(w.Lost), t.seat[winner].Render(w.Names[winner]+" wins")
	}
	const fullWidth = 54
	labelWidth, valueWidth := 15, 12
	if p.width() < fullWidth {
		labelWidth, valueWidth = 14, 9
	}
	figure := func(label, value string) string {
		return t.faint.Render(draw.Padded(label, labelWidth)) + draw.Padded(value, valueWidth)
	}
	left := draw.Text(figure("Rounds", fmt.Sprint(w.Story.Rounds)), figure("Lead changes", fmt.Sprint(leadChanges(w.Lead))),
		figure("Biggest haul", count(w.Story.BiggestHaul, "card")))
	right := draw.Text(figure("Wars", fmt.Sprint(w.Story.Wars)), figure("Won by war", fmt.Sprintf("%d – %d", w.Story.WarsWon[0], w.Story.WarsWon[1])),
		figure("Wars in a row", fmt.Sprint(w.Story.LongestWar)))
	figures := draw.Beside(left, right)
	if figures.Size.X > p.width() {
		figures = draw.Stack(lipgloss.Left, left, right)
	}
	detail, ending := fmt.Sprintf("round %d", w.Story.Rounds), endingWords(w.Story.Ending, w.Names, w.Outcome)
	status := p.headerStatus("WAR", t.score(w.Names, w.Score), fmt.Sprintf("%d – %d", w.Score[0], w.Score[1]))
	banner := p.banner(word, draw.Pt(p.warOverWidth(), [...]int{normal: 3, large: 7, huge: 9}[p.scale()]), won && !w.Lost, w.Progress)
	graph := func(rows int) draw.Block { return t.leadGraph(w.Names, w.Lead, draw.Pt(p.warOverWidth(), rows)) }
	if !p.small() {
		return p.compose("WAR", detail, status, draw.Stack(lipgloss.Center,
			banner, draw.Blank, draw.Text(headline), draw.Text(ending), draw.Blank,
			figures, draw.Blank, graph(p.leadGraphRows()), draw.Text(t.alert.Render(w.Problem)), t.buttons(w.Buttons...),
		))
	}
	return p.compose("WAR", detail, status, stackFitting(lipgloss.Center, p.bodyHeight(),
		part{2, banner}, part{7, draw.Blank}, part{0, draw.Text(headline)}, part{0, paragraph(t.plain, lipgloss.Center, ending, p.width())},
		part{4, draw.Blank}, part{1, figures}, part{6, draw.Blank}, part{3, graph(leastGraphRows)},
		part{5, draw.Blank}, part{0, paragraph(t.alert, lipgloss.Center, w.Problem, p.width())}, part{0, p.buttonRow(w.Buttons)},
	))
}

func endingWords(ending war.Ending, names [2]string, outcome engine.Outcome) string {
	winner, won := outcome.Winner()
	loser := names[winner.Other()]
	switch {
	case ending == war.Exhausted:
		return "The last cards tied, and neither player has another."
	case ending == war.Repeated:
		return "An earlier position came back, so the game would never end."
	case ending == war.Forfeited && won:
		return loser + " had too few cards for the war."
	case ending == war.Forfeited:
		return "Neither player had enough cards for the war."
	case ending == war.RoundLimit && won:
		return "The larger pile wins after the last round."
	case ending == war.RoundLimit:
		return "The piles are equal after the last round."
	default:
		return loser + " is out of cards."
	}
}

func leadChanges(history []int) int {
	changes, lead := 0, 0
	for _, cards := range history {
		if margin := cards - war.DeckSize/2; margin != 0 {
			if margin*lead < 0 {
				changes++
			}
			lead = margin
		}
	}
	return changes
}
