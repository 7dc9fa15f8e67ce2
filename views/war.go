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
	prompts := draw.Blank
	if w.Felt.byHand() {
		status, prompts = "", t.prompts(w, width)
	}
	if !p.small() {
		return p.compose("WAR", w.Detail, status, draw.Stack(lipgloss.Center,
			counts, p.warTable(w.Felt, p.tableMeasures(0)), prompts, draw.Text(caption.Render(w.Caption)), draw.Blank,
			p.lead(w.Names[0], piles, w.Lead, p.fullLeadRows()),
		))
	}
	// The caption keeps one height, so that the table stays still.
	const captionRows, leadRows = 2, 3
	words := paragraph(caption, lipgloss.Center, w.Caption, width)
	top := draw.Stack(lipgloss.Center, counts, p.warTable(w.Felt, p.tableMeasures(counts.Size.Y+captionRows+leadRows)))
	if w.Felt.byHand() {
		top = draw.Stack(lipgloss.Center, top, prompts)
	}
	rows := min(p.bodyHeight()-top.Size.Y, p.fullLeadRows()+captionRows+1)
	words = words.AtLeast(0, max(captionRows, rows-p.fullLeadRows()))
	return p.compose("WAR", w.Detail, status, draw.Stack(lipgloss.Center, top, words, p.lead(w.Names[0], piles, w.Lead, rows-words.Size.Y)))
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

// fullLeadRows returns the height of the bar, the legend and the chart together.
func (p Page) fullLeadRows() int { return 5 + 2*int(p.scale()) }

// lead draws the piles as a bar, above a chart of how they came to be so if
// the height allows.
func (p Page) lead(first string, piles [2]int, history []int, height int) draw.Block {
	t, width := p.theme(), p.chartWidth()
	one, two := piles[0]*width/war.DeckSize, piles[1]*width/war.DeckSize
	if piles[0]+piles[1] == war.DeckSize {
		two = width - one
	}
	bar := t.seat[0].Render(repeat("█", one)) + t.faint.Render(repeat("·", width-one-two)) + t.seat[1].Render(repeat("▓", two))

	rows := min(height, p.fullLeadRows()) - 2
	if rows < 1 {
		return draw.Text(bar).Window(0, draw.Pt(width, height))
	}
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
	legend := draw.Text(t.faint.Render(firstFitting(width,
		first+"'s share of the cards, now and round by round", first+"'s share, round by round", first+"'s share")))
	level := draw.Text(t.faint.Render(repeat("╌", width-len(heights)))).Shifted(0, rows/2) // where the piles are even
	return draw.Stack(lipgloss.Left, draw.Text(bar), legend, draw.Beside(sparkline(heights, rows, leader), level))
}

// chartWidth returns the width of War's chart and banner.
func (p Page) chartWidth() int {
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
	banner := p.banner(word, draw.Pt(p.chartWidth(), [...]int{normal: 3, large: 7, huge: 9}[p.scale()]), won && !w.Lost, w.Progress)
	if !p.small() {
		return p.compose("WAR", detail, status, draw.Stack(lipgloss.Center,
			banner, draw.Blank, draw.Text(headline), draw.Text(ending), draw.Blank,
			figures, draw.Blank, p.lead(w.Names[0], w.Piles, w.Lead, p.fullLeadRows()), draw.Text(t.alert.Render(w.Problem)), t.buttons(w.Buttons...),
		))
	}
	return p.compose("WAR", detail, status, stackFitting(lipgloss.Center, p.bodyHeight(),
		part{2, banner}, part{7, draw.Blank}, part{0, draw.Text(headline)}, part{0, paragraph(t.plain, lipgloss.Center, ending, p.width())},
		part{4, draw.Blank}, part{1, figures}, part{6, draw.Blank}, part{3, p.lead(w.Names[0], w.Piles, w.Lead, p.fullLeadRows()-1)},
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
