package views

import (
	"math"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/views/internal/draw"
)

// sparkline charts heights between 0 and 1, one a column, in the given rows.
func sparkline(heights []float64, rows int, style lipgloss.Style) draw.Block {
	if rows < 1 {
		return draw.Block{}
	}
	eighths := []rune(" ▁▂▃▄▅▆▇█")
	lines := make([]string, rows)
	for y := range lines {
		var row []rune
		for _, height := range heights {
			filled := max(int(math.Round(height*float64(rows)*8)), 1) - (rows-1-y)*8
			row = append(row, eighths[min(max(filled, 0), 8)])
		}
		lines[y] = style.Render(string(row))
	}
	return draw.Text(lines...)
}
