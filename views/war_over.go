package views

import (
	"cmp"
	"fmt"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/cards"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// WarOver is the end of a game of War.
type WarOver struct {
	Names    [2]string
	Score    engine.Score
	Outcome  engine.Outcome
	Lost     bool // a lone player lost to the computer
	Story    war.Story
	Piles    [2]int // each seat's cards at the end
	Lead     []int
	Progress float64 // of the celebration, from 0 to 1
	Buttons  []layout.Button
	Problem  string
}

// WarOver draws the result and the game's story in figures.
func (page Page) WarOver(w WarOver) layout.Frame {
	p := page.layout()
	word, headline := "DRAW", draw.Text(p.Strong.Render("A draw"))
	winner, won := w.Outcome.Winner()
	if won {
		word, headline = layout.BannerWord(w.Lost), p.Winner(w.Names, w.Outcome)
	}
	const fullWidth = 54
	labelWidth, valueWidth := 15, 12
	if p.Width < fullWidth {
		labelWidth, valueWidth = 14, 9
	}
	figure := func(label, value string) string {
		return p.Faint.Render(draw.Padded(label, labelWidth)) + draw.Padded(value, valueWidth)
	}
	left := draw.Text(figure("Rounds", fmt.Sprint(w.Story.Rounds)), figure("Lead changes", fmt.Sprint(leadChanges(w.Lead))),
		figure("Biggest haul", words.Count(w.Story.BiggestHaul, "card")))
	right := draw.Text(
		figure("Wars", fmt.Sprint(w.Story.Wars)),
		figure("Won by war", fmt.Sprintf("%d – %d", w.Story.WarsWon[0], w.Story.WarsWon[1])),
		figure("Wars in a row", fmt.Sprint(w.Story.LongestWar)),
	)
	figures := draw.Beside(left, right)
	if figures.Size.X > p.Width {
		figures = draw.Stack(draw.Left, left, right)
	}
	detail := fmt.Sprintf("round %d", w.Story.Rounds)
	ending := words.WarEnding(w.Names, w.Outcome, w.Story.Ending, w.Piles)
	status := p.HeaderStatus("WAR", p.Score(w.Names, w.Score), fmt.Sprintf("%d – %d", w.Score[0], w.Score[1]))
	width := p.Width - 6 // of the banner and the graph
	if p.Small {
		width = p.Width - 2
	}
	area := draw.Pt(width, p.ByScale(3, 7, 9))
	if won {
		word = cmp.Or(p.NameInLetters(w.Names[winner], area), word)
	}
	banner := p.Banner(word, area, won && !w.Lost, w.Progress)
	graph := func(rows int) draw.Block { return cards.LeadGraph(p, w.Names, w.Lead, draw.Pt(width, rows)) }
	if !p.Small {
		return p.Compose("WAR", detail, status, draw.Stack(draw.Centre,
			banner, draw.Blank, headline, draw.Text(ending), draw.Blank,
			figures, draw.Blank, graph(cards.GraphRows(p)), draw.Text(p.Alert.Render(w.Problem)), p.Choices(w.Buttons),
		))
	}
	return p.Compose("WAR", detail, status, draw.StackFitting(draw.Centre, p.BodyHeight,
		draw.IfRoom(2, banner),
		draw.IfRoom(7, draw.Blank),
		draw.Always(headline),
		draw.Always(draw.Paragraph(p.Plain, draw.Centre, ending, p.Width)),
		draw.IfRoom(4, draw.Blank),
		draw.IfRoom(1, figures),
		draw.IfRoom(6, draw.Blank),
		draw.IfRoom(3, graph(cards.MinGraphRows)),
		draw.IfRoom(5, draw.Blank),
		draw.Always(draw.Paragraph(p.Alert, draw.Centre, w.Problem, p.Width)),
		draw.Always(p.Choices(w.Buttons)),
	))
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
