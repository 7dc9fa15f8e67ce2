package views

import (
	"math"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/views/internal/draw"
)

// sparkline charts heights between 0 and 1, one a column, in the given rows.
func sparkline(heights []float64, rows int, styleOf func(height float64) *lipgloss.Style) draw.Block {
	if rows < 1 {
		return draw.Block{}
	}
	eighths := []rune(" ▁▂▃▄▅▆▇█")
	lines := make([]string, rows)
	for y := range lines {
		var run []rune // of one style
		for x, height := range heights {
			filled := max(int(math.Round(height*float64(rows)*8)), 1) - (rows-1-y)*8
			run = append(run, eighths[min(max(filled, 0), 8)])
			if style := styleOf(height); x+1 == len(heights) || styleOf(heights[x+1]) != style {
				lines[y] += style.Render(string(run))
				run = run[:0]
			}
		}
	}
	return draw.Text(lines...)
}
