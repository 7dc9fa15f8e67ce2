package views

import (
	"fmt"

	"github.com/charmbracelet/lipgloss"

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

// oneRowWidth is the least at which both names fit on a row with their words.
const oneRowWidth = 76

// War draws the card table and who is ahead.
func (p Page) War(w War) Frame {
	t, width := p.theme(), p.width()
	piles := w.Felt.Piles
	counts := t.pileCounts(w.Names, piles, width)
	caption := t.strong
	if w.Felt.Motion == Declaring {
		caption = t.alert
	}
	status := "speed " + t.accent.Render(repeat("■", w.Speed+1)) + t.faint.Render(repeat("□", w.Speeds-w.Speed-1))
	if paused := t.button.Render(" paused "); w.Paused {
		status = p.headerStatus("WAR", paused+"  "+status, paused)
	}
	var prompts draw.Block
	if w.Felt.byHand() {
		status, prompts = "", t.prompts(w, width)
	} else if !p.small() {
		prompts = draw.Blank
	}
	// The caption keeps one height, so that the table stays still.
	words := draw.Stack(lipgloss.Center, prompts, paragraph(caption, lipgloss.Center, w.Caption, width).AtLeast(0, 2))
	table := p.warTable(w.Felt, p.tableMeasures(counts.Size.Y+prompts.Size.Y+2+leastGraphRows))
	top := draw.Stack(lipgloss.Center, counts, table, words)
	graph := t.leadGraph(w.Names, w.Lead, draw.Pt(width, min(p.bodyHeight()-top.Size.Y, p.leadGraphRows())))
	return p.compose("WAR", w.Detail, status, draw.Stack(lipgloss.Center, top, graph))
}

// pileCounts says how many cards each player has, and how many are on the table.
func (t *Theme) pileCounts(names [2]string, piles [2]int, width int) draw.Block {
	var cards [2]string
	for seat, name := range names {
		names[seat], cards[seat] = t.seat[seat].Render(shortened(name, width/2-3)), count(piles[seat], "card")
	}
	middle := t.faint.Render(fmt.Sprintf("%d on the table", war.DeckSize-piles[0]-piles[1]))
	row := func(left, middle, right string) string {
		side := max(width-lipgloss.Width(middle), 0) / 2
		return draw.Padded("  "+left, side) + draw.Spread(middle, right+"  ", width-side)
	}
	if width < oneRowWidth {
		return draw.Text(row(names[0], "", names[1]), row(cards[0], middle, cards[1]))
	}
	return draw.Text(row(names[0]+" · "+cards[0], middle, names[1]+" · "+cards[1]))
}
