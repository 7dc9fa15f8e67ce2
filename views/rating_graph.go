package views

import (
	"fmt"
	"math"
	"slices"

	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// ratingGraph draws a rating over time, from the left edge to the right, with a slope for each game.
func ratingGraph(p *layout.Page, ratings []float64, size draw.Point) draw.Block {
	if len(ratings) < 2 || size.Y < 2 {
		return draw.Block{}
	}
	const step = 50
	low, high := step*math.Floor(slices.Min(ratings)/step-0.5), step*math.Ceil(slices.Max(ratings)/step)
	axis := slices.Repeat([]string{p.Faint.Render("    │")}, size.Y)
	axis[0], axis[size.Y-1] = p.Faint.Render(fmt.Sprintf("%4.0f│", high)), p.Faint.Render(fmt.Sprintf("%4.0f│", low))
	heights, last := make([]float64, size.X-len("1500|")), len(ratings)-1
	for x := range heights {
		game, part := math.Modf(float64(x*last) / float64(len(heights)-1))
		from, to := ratings[int(game)], ratings[min(int(game)+1, last)]
		heights[x] = (from + part*(to-from) - low) / (high - low)
	}
	return draw.Beside(draw.Text(axis...), draw.Sparkline(heights, size.Y, p.Accent))
}
