package views

import (
	"fmt"
	"math"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/war"
	"example.com/warroom/views/internal/draw"
)

// leastGraphRows holds the middle line and a row for each player.
const leastGraphRows = 3

// leadGraphRows returns the height of the graph where there is room for it.
func (p Page) leadGraphRows() int { return [...]int{normal: 5, large: 9, huge: 11}[p.scale()] }

// leadOf returns how many more cards seat One has than seat Two, given its own.
func leadOf(cards int) int { return 2*cards - war.DeckSize }

// leadGraph draws who was ahead after each round, given seat One's cards. That
// seat's lead grows up from the middle line, and the other's down.
func (t *Theme) leadGraph(names [2]string, history []int, size draw.Point) draw.Block {
	if size.Y < leastGraphRows {
		return draw.Block{}
	}
	middle := (size.Y - 1) / 2
	labels := t.leadLabels(names, middle, size.X)
	c := draw.NewCanvas(draw.Pt(size.X-labels.Size.X, 2*middle+1), coal)
	c.Fill(draw.Point{}, draw.Pt(c.Size.X, middle), ' ', none, cobaltShade)
	c.Fill(draw.Pt(0, middle), draw.Pt(c.Size.X, 1), '─', steel, none)
	c.Fill(draw.Pt(0, middle+1), draw.Pt(c.Size.X, middle), ' ', none, plumShade)
	if len(history) == 0 {
		words := draw.Sprite{firstFitting(c.Size.X-4, " Nobody is ahead yet. Each round adds a bar. ", " Nobody is ahead yet ")}
		at := draw.Pt((c.Size.X-words.Size().X)/2, middle)
		c.Fill(at, words.Size(), ' ', none, none)
		c.Stamp(at, words, steel)
	}

	greatest := 8 // so that the first small lead does not fill the graph
	for _, cards := range history {
		greatest = max(greatest, leadOf(cards), -leadOf(cards))
	}
	const widestRound = 4
	columns := min(len(history)*widestRound, c.Size.X)
	for x := range columns {
		t.leadBar(c, x, float64(leadOf(history[((x+1)*len(history)-1)/columns]))/float64(greatest))
	}
	return draw.Beside(labels, t.paint(c))
}

// leadBar draws one column of the graph, for a lead from -1 to 1. Its length is
// rounded up, so that any lead shows.
func (t *Theme) leadBar(c draw.Canvas, x int, lead float64) {
	middle, step, fg := c.Size.Y/2, 1, plumLight
	if lead > 0 {
		step, fg = -1, cobaltLight
	}
	if t.ascii { // whole rows, and the middle line stays
		for row := range int(math.Ceil(math.Abs(lead) * float64(middle))) {
			c.Set(draw.Pt(x, middle+(row+1)*step), '█', fg, none)
		}
		return
	}
	halves := int(math.Ceil(math.Abs(lead) * float64(c.Size.Y)))
	for row := 0; halves > 0 && 2*row <= halves; row++ {
		upper, lower := row > 0, 2*row < halves
		if lead > 0 {
			upper, lower = lower, upper
		}
		c.Set(draw.Pt(x, middle+row*step), halfBlock(upper, lower), fg, none)
	}
}

// leadLabels names the top, the middle and the bottom of the graph.
func (t *Theme) leadLabels(names [2]string, middle, width int) draw.Block {
	rows := make([]draw.Block, 2*middle+1)
	for y := range rows {
		rows[y] = draw.Blank
	}
	for seat, name := range names {
		label := shortened(name, width/4)
		if width >= oneRowWidth-4 {
			label += " ahead"
		}
		rows[seat*2*middle] = draw.Text(t.seat[seat].Render(fmt.Sprintf("%s %c ", label, []rune("↑↓")[seat])))
	}
	rows[middle] = draw.Text(t.faint.Render("even ─ "))
	return draw.Stack(lipgloss.Right, rows...)
}
