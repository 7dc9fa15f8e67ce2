package views

import (
	"fmt"
	"math"
	"slices"

	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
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
		column := draw.Stack(draw.Centre, bar, draw.Text(style.Render(result)))
		chart = append(chart, column.AtLeast(barWidth, 0).Shifted(slot-barWidth, 0))
	}
	return draw.Stack(draw.Left, draw.Text(p.Accent.Render("Aim ")+title), draw.Beside(chart...))
}

// aimTrend compares the later half of the games with the earlier, in wordings from
// the longest. It names a change only if chance would give one as large about 1 time in 20.
func aimTrend(p *layout.Page, aims []float64) []string {
	const fewest, plain = 3, 0.025
	n := len(aims) / 2
	switch {
	case len(aims) == 0:
		return []string{""}
	case n < fewest:
		aim, _ := meanAndVariance(aims)
		return []string{p.Strong.Render(draw.Percent(aim, 1)) + p.Faint.Render(" · play on to see a trend")}
	}
	latest, latestVariance := meanAndVariance(aims[len(aims)-n:])
	before, earlierVariance := meanAndVariance(aims[len(aims)-2*n : len(aims)-n])
	studentsT := 2 + 3/float64(2*n-2) // close to the table's value at 95%
	trend := "is slipping"
	switch change := math.Abs(latest - before); {
	case change <= plain:
		trend = "is steady"
	case change <= studentsT*math.Sqrt((latestVariance+earlierVariance)/float64(n)):
		trend = "has no trend yet"
	case latest > before:
		trend = "is getting better"
	}
	trend, now, then := p.Accent.Render(trend+": "), p.Strong.Render(draw.Percent(latest, 1)), draw.Percent(before, 1)
	inFull := fmt.Sprintf("%s%s in the last %s, %s before", trend, now, words.Count(n, "game"), then)
	return []string{inFull, trend + then + " → " + now}
}

// meanAndVariance describes a sample. The variance needs two values or more.
func meanAndVariance(values []float64) (mean, variance float64) {
	for _, value := range values {
		mean += value / float64(len(values))
	}
	for _, value := range values {
		variance += (value - mean) * (value - mean) / float64(len(values)-1)
	}
	return mean, variance
}
