package views

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/internal/draw"
	"example.com/warroom/views/internal/layout"
	"example.com/warroom/views/internal/safe"
)

// soFar returns a seat's shots and hits after each step, from step 0.
func soFar(volleys []battleship.Volley, seat engine.Seat) (shots, hits []int) {
	shots, hits = []int{0}, []int{0}
	fired, hit := 0, 0
	for _, volley := range volleys {
		for _, shot := range volley.Shots {
			if volley.Seat == seat {
				fired++
			}
			if volley.Seat == seat && shot.Result != battleship.Miss {
				hit++
			}
			shots, hits = append(shots, fired), append(hits, hit)
		}
	}
	return shots, hits
}

// raceLines holds each seat's pieces of line, which differ without colour too:
// level, turning up, rising and levelling off.
var raceLines = [2][]rune{[]rune("━┛┃┏"), []rune("─╯│╭")}

// raceGraph draws each player's hits so far as a line, above an axis that marks
// the mistakes. The full height is the whole fleet, so the winner ends at the top.
func raceGraph(p *layout.Page, v ReviewVerdict, area draw.Point) draw.Block {
	const scaleWidth = len("17 ")
	fleet, rows := 0, area.Y-1
	for _, class := range v.Rules.Fleet {
		fleet += class.Size
	}
	rowOf := func(hits int) int { return safe.Index(rows-1-(hits*(rows-1)+fleet/3)/max(fleet, 1), rows) }
	nameWidth := min(max(lipgloss.Width(v.Names[0]), lipgloss.Width(v.Names[v.shooters()-1])), area.X/6)
	axis := stepScale{v.Steps, area.X - scaleWidth - nameWidth - len("  17 hits")}
	plot, labels := make([][]styledGlyph, rows), make([]string, rows)
	for y := range plot {
		plot[y] = slices.Repeat([]styledGlyph{{' ', &p.Plain}}, axis.width)
	}
	var ends, totals [2]int
	for seat := v.shooters() - 1; seat >= 0; seat-- {
		_, hits := soFar(v.Volleys, engine.Seat(seat))
		line, style, y := raceLines[seat], &p.Seat[seat], rows-1
		for x := range axis.width {
			piece := line[0]
			for from, to := y, rowOf(hits[safe.Index(axis.step(x), len(hits))]); y > to; y, piece = y-1, line[3] {
				plot[y][x] = styledGlyph{line[1+min(from-y, 1)], style}
			}
			plot[y][x] = styledGlyph{piece, style}
		}
		ends[seat], totals[seat] = y, hits[len(hits)-1]
	}
	if !v.Solo && ends[0] == ends[1] { // in a close race, the leader's label goes above the other's
		leader := 0
		if totals[1] > totals[0] {
			leader = 1
		}
		ends[leader] = min(ends[leader], rows-2)
		ends[1-leader] = ends[leader] + 1
	}
	for seat := range v.shooters() {
		name := p.Seat[seat].Render(draw.Shortened(v.Names[seat], nameWidth))
		labels[ends[seat]] = " " + name + " " + words.Count(totals[seat], "hit")
	}
	marks := slices.Repeat([]styledGlyph{{'╌', &p.Faint}}, axis.width)
	for _, mistake := range v.Mistakes {
		marks[axis.column(mistake.Step)] = styledGlyph{'!', &p.Seat[safe.Seat(mistake.Seat)]}
	}
	for i, mistake := range slices.Backward(v.Worst) {
		marks[axis.column(mistake.Step)] = styledGlyph{rune('1' + i), &p.Alert}
	}
	var lines []draw.Block
	for _, row := range append(plot, marks) {
		lines = append(lines, styledLine(row))
	}
	scale := make([]string, rows)
	scale[0], scale[rows-1] = p.Faint.Render(fmt.Sprintf("%2d ", fleet)), p.Faint.Render(" 0 ")
	graph := axis.clickable(draw.Stack(lipgloss.Left, lines...), v.Mistakes)
	return draw.Beside(draw.Text(scale...), graph, draw.Text(labels...))
}
