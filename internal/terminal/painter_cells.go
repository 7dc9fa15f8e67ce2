package terminal

import (
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/cellbuf"
)

// cell is one column of a row. A run of cells shares its style.
type cell struct {
	glyph rune
	style *cellbuf.Style
}

var blank = cell{' ', new(cellbuf.Style)}

func (c cell) equal(other cell) bool {
	return c.glyph == other.glyph && sameStyle(c.style, other.style)
}

func sameStyle(a, b *cellbuf.Style) bool { return a == b || a.Equal(b) }

// cellsOf reads a row into width cells. It returns nil if the row has wide or
// combined characters, since terminals disagree about the columns that those take.
func cellsOf(row string, width int) []cell {
	parser := ansi.GetParser()
	defer ansi.PutParser(parser)
	cells, style := make([]cell, 0, width), blank.style
	for row != "" {
		piece, columns, length, _ := ansi.DecodeSequence(row, ansi.NormalState, parser)
		row = row[length:]
		switch glyph, size := utf8.DecodeRuneInString(piece); {
		case columns == 1 && size == length:
			cells = append(cells, cell{glyph, style})
		case ansi.HasCsiPrefix(piece) && parser.Command() == 'm':
			style = new(*style)
			cellbuf.ReadStyle(parser.Params(), style)
		default:
			return nil
		}
	}
	for len(cells) < width {
		cells = append(cells, blank)
	}
	dropUnseenInk(cells[:width])
	return cells[:width]
}

// dropUnseenInk takes the foreground from each run of one style that is all spaces, so
// that a change to it is not sent. Spaces among letters keep theirs, which
// saves changing the style.
func dropUnseenInk(cells []cell) {
	for len(cells) > 0 {
		style, length, unseen := cells[0].style, 0, true
		for ; length < len(cells) && sameStyle(cells[length].style, style); length++ {
			unseen = unseen && showsNoInk(cells[length])
		}
		if unseen {
			background := &cellbuf.Style{Bg: style.Bg}
			for x := range length {
				cells[x].style = background
			}
		}
		cells = cells[length:]
	}
}

// showsNoInk reports whether only a cell's background can be seen.
func showsNoInk(c cell) bool {
	const drawnOnSpaces = cellbuf.ReverseAttr | cellbuf.StrikethroughAttr
	return c.glyph == ' ' && c.style.Attrs&drawnOnSpaces == 0 && c.style.UlStyle == cellbuf.NoUnderline
}
