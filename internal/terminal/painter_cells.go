package terminal

import (
	"sync"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/cellbuf"
)

// cell is one column of a row.
type cell struct {
	glyph rune
	style cellbuf.Style
}

var blank = cell{glyph: ' '}

func (c *cell) equal(other *cell) bool {
	return c.glyph == other.glyph && sameStyle(&c.style, &other.style)
}

// sameStyle tries == first, because Equal converts every colour.
func sameStyle(a, b *cellbuf.Style) bool { return *a == *b || a.Equal(b) }

// rowReader reads rows into cells, in memory that it uses again.
type rowReader struct{ cells []cell }

// rowReaders lends readers to all painters, which need them only while they paint.
var rowReaders = sync.Pool{New: func() any { return new(rowReader) }}

// read returns width cells, which last until the next call. It returns nil if the row has
// wide or combined characters, since terminals disagree about the columns that those take.
func (r *rowReader) read(row string, width int) []cell {
	parser := ansi.GetParser()
	defer ansi.PutParser(parser)
	var style cellbuf.Style
	r.cells = r.cells[:0]
	for row != "" {
		piece, columns, length, _ := ansi.DecodeSequence(row, ansi.NormalState, parser)
		row = row[length:]
		switch glyph, size := utf8.DecodeRuneInString(piece); {
		case columns == 1 && size == length:
			r.cells = append(r.cells, cell{glyph, style})
		case ansi.HasCsiPrefix(piece) && parser.Command() == 'm':
			cellbuf.ReadStyle(parser.Params(), &style)
		default:
			return nil
		}
	}
	for len(r.cells) < width {
		r.cells = append(r.cells, blank)
	}
	dropUnseenInk(r.cells[:width])
	return r.cells[:width]
}

// dropUnseenInk takes the foreground from each run of one style that is all spaces, so
// that a change to it is not sent. Spaces among letters keep theirs, which
// saves changing the style.
func dropUnseenInk(cells []cell) {
	for len(cells) > 0 {
		style, length, unseen := cells[0].style, 0, true
		for ; length < len(cells) && sameStyle(&cells[length].style, &style); length++ {
			unseen = unseen && showsNoInk(cells[length])
		}
		for x := 0; unseen && x < length; x++ {
			cells[x].style = cellbuf.Style{Bg: style.Bg}
		}
		cells = cells[length:]
	}
}

// showsNoInk reports whether only a cell's background can be seen.
func showsNoInk(c cell) bool {
	const drawnOnSpaces = cellbuf.ReverseAttr | cellbuf.StrikethroughAttr
	return c.glyph == ' ' && c.style.Attrs&drawnOnSpaces == 0 && c.style.UlStyle == cellbuf.NoUnderline
}
