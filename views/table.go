package views

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/views/internal/draw"
)

// columns returns cells cut or filled to their widths.
func columns(widths []int, cells ...string) string {
	fitted := make([]string, len(cells))
	for i, cell := range cells {
		fitted[i] = draw.Padded(cell, widths[i])
	}
	return strings.Join(fitted, " ")
}

func (t *Theme) tableHead(widths []int, titles ...string) draw.Block {
	line := "   " + columns(widths, titles...)
	return draw.Text(t.faint.Render(line), t.faint.Render(strings.Repeat("─", lipgloss.Width(line))))
}

// tableRow marks the selected row with a glyph as well as with colour, which
// the table of Bubbles cannot.
func (t *Theme) tableRow(fg lipgloss.Style, item, selected int, lines ...string) draw.Block {
	marker, second := "   ", t.faint
	if item == selected {
		marker, fg, second = " ▸ ", t.button, t.button
	}
	var row draw.Block
	for _, line := range lines {
		if item == selected {
			line = fg.Render(marker + line)
		} else {
			line = marker + fg.Render(line)
		}
		row = draw.Stack(lipgloss.Left, row, draw.Text(line))
		marker, fg = "   ", second
	}
	if item == selected {
		row = focusAt(row, draw.Pt(1, 0))
	}
	return row.LeadsTo(Target{Kind: OnItem, Item: item}.zone())
}
