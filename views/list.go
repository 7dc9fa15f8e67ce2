package views

import (
	"fmt"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/internal/viewdata"
	"example.com/warroom/views/internal/draw"
	"example.com/warroom/views/internal/layout"
)

// list draws a table with a cursor.
func list(p *layout.Page, l viewdata.List) Frame {
	if l.Total == 0 || len(l.Columns) == 0 {
		return p.EmptyList(l.Title, "Nobody yet.", l.Note)
	}
	const leastFirst = 22
	width := min(p.Width, 66)
	widths := []int{width - 3}
	for column := 1; column < len(l.Columns); column++ {
		need := len(l.Columns[column]) + 1
		for _, row := range l.Rows {
			need = max(need, lipgloss.Width(row[column])+1)
		}
		if widths[0]-need-1 < leastFirst {
			break
		}
		widths[0] -= need + 1
		widths = append(widths, need)
	}
	rows := []draw.Block{p.TableHead(widths, l.Columns[:len(widths)]...)}
	for i, row := range l.Rows {
		rows = append(rows, p.TableRow(p.Plain, l.First+i, l.Selected, layout.Columns(widths, row[:len(widths)]...)))
	}
	body := draw.Stack(lipgloss.Left, rows...).AtLeast(0, 2+min(l.Total, viewdata.ListRows(p.Area.Y)))
	body = draw.Stack(lipgloss.Center, body, draw.Blank, draw.Centred(p.Faint, l.Note, width))
	return p.Compose(l.Title, l.Detail, fmt.Sprintf("%d of %d", l.Selected+1, l.Total), body)
}

// lineToSelect draws no border, which would be selected along with the line.
func lineToSelect(p *layout.Page, l viewdata.Line) Frame {
	width := min(p.Width, 66)
	return p.Compose(l.Title, "", "", draw.Stack(lipgloss.Center,
		draw.Centred(p.Plain, l.Before, width),
		draw.Blank,
		draw.Centred(p.Strong, l.Line, p.Width),
		draw.Blank,
		draw.Centred(p.Faint, l.After, width),
	))
}
