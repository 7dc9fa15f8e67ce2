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
func (t *Theme) tableRow(line string, fg lipgloss.Style, item, selected int) draw.Block {
	if item == selected {
		line = t.button.Render(" ▸ " + line)
	} else {
		line = "   " + fg.Render(line)
	}
	return draw.Text(line).LeadsTo(Target{Kind: OnItem, Item: item}.zone())
}
