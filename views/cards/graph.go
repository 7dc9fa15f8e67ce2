package cards

import (
	"fmt"
	"math"
	"slices"

	"example.com/warroom/engine/war"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// MinGraphRows holds the middle line and a row for each player.
const MinGraphRows = 3

// GraphRows returns the height of the graph where there is room for it.
func GraphRows(p *layout.Page) int { return p.ByScale(5, 9, 11) }

// leadOf returns how many more cards seat One has than seat Two, given its own.
func leadOf(cards int) int { return 2*cards - war.DeckSize }

// LeadGraph draws who was ahead after each round, given seat One's cards. That
// seat's lead grows up from the middle line, and the other's down.
func LeadGraph(p *layout.Page, names [2]string, history []int, size draw.Point) draw.Block {
	if size.Y < MinGraphRows {
		return draw.Block{}
	}
	middle := (size.Y - 1) / 2
	labels := leadLabels(p, names, middle, size.X)
	c := draw.NewCanvas(draw.Pt(size.X-labels.Size.X, 2*middle+1), draw.Coal)
	c.Fill(draw.Point{}, draw.Pt(c.Size.X, middle), ' ', draw.None, draw.CobaltShade)
	c.Fill(draw.Pt(0, middle), draw.Pt(c.Size.X, 1), '─', draw.Steel, draw.None)
	c.Fill(draw.Pt(0, middle+1), draw.Pt(c.Size.X, middle), ' ', draw.None, draw.PlumShade)
	if len(history) == 0 {
		words := draw.Sprite{draw.FirstFitting(c.Size.X-4,
			" Nobody is ahead yet. Each round adds a bar. ",
			" Nobody is ahead yet ",
		)}
		at := draw.Pt((c.Size.X-words.Size().X)/2, middle)
		c.Fill(at, words.Size(), ' ', draw.None, draw.None)
		c.Stamp(at, words, draw.Steel)
	}

	greatest := 8 // so that the first small lead does not fill the graph
	for _, cards := range history {
		greatest = max(greatest, leadOf(cards), -leadOf(cards))
	}
	const widestRound = 4
	columns := min(len(history)*widestRound, c.Size.X)
	for x := range columns {
		leadBar(p, c, x, float64(leadOf(history[((x+1)*len(history)-1)/columns]))/float64(greatest))
	}
	return draw.Beside(labels, p.Paint(c))
}

// leadBar draws one column of the graph, for a lead from -1 to 1. Its length is
// rounded up, so that any lead shows.
func leadBar(p *layout.Page, c draw.Canvas, x int, lead float64) {
	middle, step, fg := c.Size.Y/2, 1, draw.PlumLight
	if lead > 0 {
		step, fg = -1, draw.CobaltLight
	}
	if p.ASCII { // whole rows, and the middle line stays
		for row := range int(math.Ceil(math.Abs(lead) * float64(middle))) {
			c.Set(draw.Pt(x, middle+(row+1)*step), '█', fg, draw.None)
		}
		return
	}
	halves := int(math.Ceil(math.Abs(lead) * float64(c.Size.Y)))
	for row := 0; halves > 0 && 2*row <= halves; row++ {
		upper, lower := row > 0, 2*row < halves
		if lead > 0 {
			upper, lower = lower, upper
		}
		c.Set(draw.Pt(x, middle+row*step), draw.HalfBlock(upper, lower), fg, draw.None)
	}
}

// leadLabels names the top, the middle and the bottom of the graph.
func leadLabels(p *layout.Page, names [2]string, middle, width int) draw.Block {
	const fullLabelsWidth = 72
	rows := slices.Repeat([]draw.Block{draw.Blank}, 2*middle+1)
	for seat, name := range names {
		label := draw.Shortened(name, width/4)
		if width >= fullLabelsWidth {
			label += " ahead"
		}
		rows[seat*2*middle] = draw.Text(p.Seat[seat].Render(fmt.Sprintf("%s %c ", label, []rune("↑↓")[seat])))
	}
	rows[middle] = draw.Text(p.Faint.Render("even ─ "))
	return draw.Stack(draw.Right, rows...)
}
