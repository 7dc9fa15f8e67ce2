package views

import (
	"fmt"
	"math"
	"slices"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/internal/draw"
	"example.com/warroom/views/internal/layout"
)

// aimChart says whether aim is getting better, above a bar for each of the latest
// games. A game whose aim is not known has a dot for a bar.
func aimChart(p *layout.Page, set *stats.RuleSet, working bool, size draw.Point) draw.Block {
	const axisWidth = len("100%|")
	width, rows := size.X-axisWidth, max(size.Y-2, 2)
	games := set.Latest[max(len(set.Latest)-width, 0):]
	if len(games) == 0 {
		return draw.Text(p.Accent.Render("Aim"), p.Faint.Render("No game to judge yet."))
	}
	var aims []float64
	floor := 0.5 // most aim is in the top half
	for _, game := range games {
		if game.Aim != nil && *game.Aim >= 0 {
			aims, floor = append(aims, *game.Aim), min(floor, math.Floor(*game.Aim*4)/4)
		}
	}
	title := p.Faint.Render("working…")
	if !working || len(aims) == len(games) {
		title = draw.FirstFitting(size.X-len("Aim "), aimTrend(p, aims)...)
	}

	axis := slices.Repeat([]string{p.Faint.Render("    │")}, rows)
	for _, y := range []int{rows / 2 * min(rows/8, 1), 0, rows - 1} { // a tall chart has a label half way
		level := 1 - (1-floor)*float64(y)/float64(rows)
		if y == rows-1 {
			level = floor
		}
		axis[y] = p.Faint.Render(fmt.Sprintf("%4s│", draw.Percent(level, 1)))
	}
	chart, slot := []draw.Block{draw.Text(axis...)}, min(width/len(games), p.ByScale(5, 8, 12))
	for _, game := range games {
		result, style, barWidth := "L", p.Faint, max(slot-1-slot/8, 1)
		if game.Won {
			result, style = "W", p.Seat[0]
		}
		if set.Name == "daily" { // which has no opponent to beat
			result = " "
		}
		bar := draw.Text(p.Faint.Render("·")).Shifted(0, rows-1)
		if game.Aim != nil && *game.Aim >= 0 {
			bar = draw.Sparkline(slices.Repeat([]float64{(min(*game.Aim, 1) - floor) / (1 - floor)}, barWidth), rows, style)
			if barWidth >= len("W 100%") {
				result += " " + draw.Percent(*game.Aim, 1)
			}
		}
		column := draw.Stack(lipgloss.Center, bar, draw.Text(style.Render(result)))
		chart = append(chart, column.AtLeast(barWidth, 0).Shifted(slot-barWidth, 0))
	}
	return draw.Stack(lipgloss.Left, draw.Text(p.Accent.Render("Aim ")+title), draw.Beside(chart...))
}

// aimTrend compares the latest games with as many before them, in wordings from the longest.
func aimTrend(p *layout.Page, aims []float64) []string {
	const most, plain = 5, 0.025
	n := min(len(aims)/2, most)
	switch {
	case len(aims) == 0:
		return []string{""}
	case n == 0:
		return []string{p.Strong.Render(draw.Percent(aims[0], 1)) + p.Faint.Render(" · play on to see a trend")}
	}
	var latest, before float64
	for i := range n {
		latest, before = latest+aims[len(aims)-1-i]/float64(n), before+aims[len(aims)-1-n-i]/float64(n)
	}
	trend := "is steady"
	if latest > before+plain {
		trend = "is getting better"
	} else if latest < before-plain {
		trend = "is slipping"
	}
	trend, now, then := p.Accent.Render(trend+": "), p.Strong.Render(draw.Percent(latest, 1)), draw.Percent(before, 1)
	inFull := fmt.Sprintf("%s%s in the last %s, %s before", trend, now, words.Count(n, "game"), then)
	return []string{inFull, trend + then + " → " + now}
}
