package views

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
)

// columns returns cells cut or filled to their widths.
func columns(widths []int, cells ...string) string {
	fitted := make([]string, len(cells))
	for i, cell := range cells {
		fitted[i] = padded(cell, widths[i])
	}
	return strings.Join(fitted, " ")
}

func (t *Theme) tableHead(widths []int, titles ...string) block {
	line := "   " + columns(widths, titles...)
	return text(t.faint.draw(line), t.faint.draw(strings.Repeat("─", lipgloss.Width(line))))
}

// tableRow marks the selected row with a glyph as well as with colour, which
// the table of Bubbles cannot.
func (t *Theme) tableRow(line string, ink pen, item, selected int) block {
	if item == selected {
		line = t.button.draw(" ▸ " + line)
	} else {
		line = "   " + ink.draw(line)
	}
	return text(line).leadsTo(Target{Kind: OnItem, Item: item})
}
