package views

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/stats"
	"example.com/warroom/views/internal/draw"
)

// shipMapRows is the height of the smallest ship map of a full sea.
const shipMapRows = battleship.Side + 1

// aimChart draws a bar for each of the latest games, over a W or an L. A game
// whose aim is not known has a dot for a bar.
func (t *Theme) aimChart(set *stats.RuleSet, working bool, size draw.Point) draw.Block {
	const axisWidth = 5
	title, width, rows := t.accent.Render("Aim"), size.X-axisWidth, max(size.Y-2, 2)
	games := set.Latest[max(len(set.Latest)-width, 0):]
	if len(games) == 0 {
		return draw.Text(title, t.faint.Render("No shots without tips yet."))
	}
	var aims []float64
	floor, sum := 0.5, 0.0 // most aim is in the top half
	for _, game := range games {
		if game.Aim != nil && *game.Aim >= 0 {
			aims = append(aims, *game.Aim)
			floor, sum = min(floor, math.Floor(*game.Aim*4)/4), sum+*game.Aim
		}
	}
	if last := games[len(games)-1].Aim; last != nil {
		title += t.faint.Render("  latest ") + t.strong.Render(percent(*last, 1))
	}
	if working && len(aims) < len(games) {
		title += t.faint.Render("  working…")
	} else if len(aims) > 1 {
		title += t.faint.Render(" · mean ") + percent(sum, float64(len(aims)))
	}

	axis := slices.Repeat([]string{t.faint.Render("    │")}, rows)
	axis[0], axis[rows-1] = t.faint.Render("100%│"), t.faint.Render(fmt.Sprintf("%4s│", percent(floor, 1)))
	chart, slot := []draw.Block{draw.Text(axis...)}, min(width/len(games), 5)
	for _, game := range games {
		result, style, barWidth := "L", &t.faint, max(slot-1, 1)
		if game.Won {
			result, style = "W", &t.seat[0]
		}
		bar := draw.Text(t.faint.Render("·")).Shifted(0, rows-1)
		if game.Aim != nil && *game.Aim >= 0 {
			height := (min(*game.Aim, 1) - floor) / (1 - floor)
			bar = chartBar(height, slot, rows, style)
		}
		column := draw.Stack(lipgloss.Center, bar, draw.Text(style.Render(result))).AtLeast(barWidth, 0)
		chart = append(chart, column.Shifted(slot-barWidth, 0))
	}
	return draw.Stack(lipgloss.Left, draw.Text(title), draw.Beside(chart...))
}

// trend charts the shots that the latest wins took, between a title and a caption.
func (t *Theme) trend(shots []int, size draw.Point) draw.Block {
	shots = shots[max(len(shots)-size.X, 0):]
	var bars []draw.Block
	slot := min(size.X/len(shots), 3)
	for _, n := range shots {
		bars = append(bars, chartBar(float64(n)/float64(max(slices.Max(shots), 1)), slot, size.Y, &t.seat[1]).AtLeast(slot, 0))
	}
	caption := fmt.Sprintf("latest %d · from %d to %d", shots[len(shots)-1], slices.Min(shots), slices.Max(shots))
	return draw.Stack(lipgloss.Left, draw.Text(t.accent.Render("Shots to win")), draw.Beside(bars...), draw.Text(t.faint.Render(caption)))
}

// chartBar draws a bar that leaves a gap in its slot, if there is room for one.
func chartBar(height float64, slot, rows int, style *lipgloss.Style) draw.Block {
	return sparkline(slices.Repeat([]float64{height}, max(slot-1, 1)), rows, *style)
}

// shipShades go from a square that never held a ship to the favourite. Their
// glyphs differ in ASCII too.
var shipShades = [...]struct {
	glyph  rune
	colour draw.Colour
}{{'·', mist}, {'░', heat2}, {'▓', heat3}, {'█', heat4}}

// shipMap shades each square by how often it held one of the player's ships,
// beside a key.
func (t *Theme) shipMap(set *stats.RuleSet, room draw.Point) draw.Block {
	side, most := set.Rules.Side(), max(slices.Max(set.Ships[:]), 1)
	cell := draw.Pt(2, 1)
	if room.Y > 2*side && room.X > 6*side {
		cell = draw.Pt(4, 2)
	}
	shade := func(c draw.Canvas, at, size draw.Point, level int) {
		if level == 0 {
			at, size = at.Plus(size.X/4, 0), draw.Pt(1, 1)
		}
		c.Fill(at, size, shipShades[level].glyph, shipShades[level].colour, deep)
	}
	top := len(shipShades) - 1
	sea, numbers, letters := draw.NewCanvas(draw.Pt(side*cell.X, side*cell.Y), deep), "", make([]string, side*cell.Y+1)
	for row := range side {
		numbers += draw.Padded(strings.Repeat(" ", cell.X/4)+fmt.Sprint(row+1), cell.X)
		letters[1+row*cell.Y] = t.faint.Render(fmt.Sprintf("%c ", 'A'+row))
		for col := range side {
			level := (max(set.Ships[battleship.At(row, col)], 0)*top + most - 1) / most
			shade(sea, draw.Pt(col*cell.X, row*cell.Y), cell, level)
		}
	}
	key := []draw.Block{draw.Text(t.accent.Render("Ship map"), t.faint.Render(count(set.Fleets, "fleet")), "")}
	for level := top; level >= 0; level-- {
		// The most fleets that a square of this shade is in.
		fleets, label := most*level/top, "never"
		if level > 0 && fleets == most*(level-1)/top {
			continue
		}
		if level > 0 {
			label = "to " + percent(float64(fleets), float64(set.Fleets))
		}
		sample := draw.NewCanvas(draw.Pt(2, 1), deep)
		shade(sample, draw.Pt(0, 0), sample.Size, level)
		key = append(key, draw.Beside(t.paint(sample), draw.Text(" "+label)))
	}
	grid := draw.Beside(draw.Text(letters...), draw.Stack(lipgloss.Left, draw.Text(t.faint.Render(numbers)), t.paint(sea)))
	return draw.Beside(grid, draw.Space(cell.Y), draw.Stack(lipgloss.Left, key...))
}
