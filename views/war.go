package views

import (
	"fmt"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/views/internal/draw"
)

// War is a game of War in progress.
type War struct {
	Names         [2]string
	Detail        string // for the header, such as "round 37"
	Felt          Felt
	Caption       string
	Lead          []int // seat One's cards after each round so far
	Speed, Speeds int
	Paused        bool
}

// War draws the card table and who is ahead.
func (p Page) War(w War) Frame {
	t, width := p.theme(), p.width()
	piles := w.Felt.Piles
	var labels [2]string
	for seat, name := range w.Names {
		labels[seat] = t.seat[seat].Render(name) + " · " + count(piles[seat], "card")
	}
	middle := t.faint.Render(fmt.Sprintf("%d on the table", war.DeckSize-piles[0]-piles[1]))
	side := (width - lipgloss.Width(middle)) / 2
	counts := draw.Padded("  "+labels[0], side) + draw.Spread(middle, labels[1]+"  ", width-side)

	caption := t.strong
	if w.Felt.Motion == Declaring {
		caption = t.alert
	}
	status := "speed " + t.accent.Render(repeat("■", w.Speed+1)) + t.faint.Render(repeat("□", w.Speeds-w.Speed-1))
	if w.Paused {
		status = t.button.Render(" paused ") + "  " + status
	}
	return p.compose("WAR", w.Detail, status, draw.Stack(lipgloss.Center,
		draw.Text(counts), p.warTable(w.Felt), draw.Blank, draw.Text(caption.Render(w.Caption)), draw.Blank, p.lead(w.Names[0], piles, w.Lead),
	))
}

// lead draws the piles as a bar, above a chart of seat One's share after each round.
func (p Page) lead(first string, piles [2]int, history []int) draw.Block {
	t, width := p.theme(), p.width()-6
	one, two := piles[0]*width/war.DeckSize, piles[1]*width/war.DeckSize
	if piles[0]+piles[1] == war.DeckSize {
		two = width - one
	}
	bar := t.seat[0].Render(repeat("█", one)) + t.faint.Render(repeat("·", width-one-two)) + t.seat[1].Render(repeat("▓", two))

	heights := make([]float64, min(len(history), width))
	for x := range heights {
		heights[x] = float64(history[(x+1)*len(history)/len(heights)-1]) / war.DeckSize
	}
	leader := func(height float64) *lipgloss.Style {
		switch {
		case height > 0.5:
			return &t.seat[0]
		case height < 0.5:
			return &t.seat[1]
		default:
			return &t.faint
		}
	}
	legend := draw.Text(t.faint.Render(first + "'s share of the cards, now and round by round"))
	rows := 3 + 2*int(p.scale())
	level := draw.Text(t.faint.Render(repeat("╌", width-len(heights)))).Shifted(0, rows/2) // where the piles are even
	return draw.Stack(lipgloss.Left, draw.Text(bar), legend, draw.Beside(sparkline(heights, rows, leader), level))
}

// WarOver is the end of a game of War.
type WarOver struct {
	Names    [2]string
	Score    engine.Score
	Outcome  engine.Outcome
	Story    war.Story
	Piles    [2]int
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
		word, headline = "VICTORY", t.seat[winner].Render(w.Names[winner]+" wins")
	}
	figure := func(label, value string) string {
		return t.faint.Render(draw.Padded(label, 15)) + draw.Padded(value, 12)
	}
	figures := draw.Text(
		figure("Rounds", fmt.Sprint(w.Story.Rounds))+figure("Wars", fmt.Sprint(w.Story.Wars)),
		figure("Lead changes", fmt.Sprint(leadChanges(w.Lead)))+figure("Won by war", fmt.Sprintf("%d – %d", w.Story.WarsWon[0], w.Story.WarsWon[1])),
		figure("Biggest haul", count(w.Story.BiggestHaul, "card"))+figure("Wars in a row", fmt.Sprint(w.Story.LongestWar)),
	)
	return p.compose("WAR", fmt.Sprintf("round %d", w.Story.Rounds), t.score(w.Names, w.Score), draw.Stack(lipgloss.Center,
		p.banner(word, draw.Pt(p.width()-6, [...]int{normal: 3, large: 7, huge: 9}[p.scale()]), won, w.Progress), draw.Blank,
		draw.Text(headline), draw.Text(endingWords(w.Story.Ending, w.Names, w.Outcome)), draw.Blank,
		figures, draw.Blank, p.lead(w.Names[0], w.Piles, w.Lead), draw.Text(t.alert.Render(w.Problem)), t.buttons(w.Buttons...),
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
