package views

import (
	"math"
	"strings"
)

// sparkline charts heights between 0 and 1, one a column, in the given rows.
func sparkline(heights []float64, rows int, penFor func(height float64) pen) block {
	eighths := []rune(" ▁▂▃▄▅▆▇█")
	lines := make([]string, rows)
	for y := range lines {
		var line strings.Builder
		var current pen
		for _, height := range heights {
			if next := penFor(height); next != current {
				line.WriteString(current.off + next.on)
				current = next
			}
			filled := max(int(math.Round(height*float64(rows)*8)), 1) - (rows-1-y)*8
			line.WriteRune(eighths[min(max(filled, 0), 8)])
		}
		lines[y] = line.String() + current.off
	}
	return block{text: strings.Join(lines, "\n"), size: point{len(heights), rows}}
}
