package terminal

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/cellbuf"

	"example.com/warroom/views/draw"
)

// grid knows what a terminal shows, and works out what turns that into the next frame.
//
// cellbuf reads and writes styles. Its Screen is not used,
// because it can loop for ever on wide characters, and sends sequences that some
// terminals lack. All that is sent here, colours apart, is known to a VT100.
type grid struct {
	width   int
	rows    []string // as text, since cells would take ten times the memory
	cleared bool

	out   strings.Builder
	style cellbuf.Style
	x, y  int
}

func newGrid(width, height int) *grid { return &grid{width: width, rows: make([]string, height)} }

// update returns what makes the terminal show text, with its cursor at the given cell.
func (g *grid) update(text string, cursorX, cursorY int) string {
	defer g.out.Reset()
	if !g.cleared {
		g.out.WriteString(ansi.ResetStyle + ansi.EraseEntireScreen)
		g.cleared, g.y = true, -1
	}
	oldRow, newRow := rowReaders.Get().(*rowReader), rowReaders.Get().(*rowReader)
	defer rowReaders.Put(oldRow)
	defer rowReaders.Put(newRow)
	lines := strings.Split(text, "\n")
	for y, old := range g.rows {
		line := ""
		if y < len(lines) {
			line = lines[y]
		}
		g.rows[y] = line // even if it is the same, so that the old frame can be freed
		if line == old {
			continue
		}
		if before, after := oldRow.read(old, g.width), newRow.read(line, g.width); before == nil || after == nil {
			g.writeRow(y, line)
		} else {
			g.writeChanges(y, before, after)
		}
	}
	g.setPen(cellbuf.Style{})
	g.moveTo(max(min(cursorX, g.width-1), 0), max(min(cursorY, len(g.rows)-1), 0))
	return g.out.String()
}

// unsureWidth matches a run of characters on whose width terminals may disagree: any but ASCII and those that warroom draws with.
var unsureWidth = regexp.MustCompile(`[^\x00-\x7f·•…–←-↓─-◯]+`)

// writeRow writes a whole row so that nothing outside such a run depends on its width: the
// run's columns are filled first, what follows is put in its place, and the row cannot wrap.
func (g *grid) writeRow(y int, text string) {
	g.eraseFrom(0, y)
	g.out.WriteString(ansi.ResetModeAutoWrap)
	text = draw.Truncated(text, g.width, "")
	x, written := 0, 0
	for _, at := range unsureWidth.FindAllStringIndex(text, -1) {
		before, run := text[written:at[0]], text[at[0]:at[1]]
		if width := draw.Width(run); width > 0 { // a lone accent stays with its letter
			x += draw.Width(before)
			g.out.WriteString(before + strings.Repeat(" ", width) + ansi.CursorPosition(x+1, y+1))
			x, written = x+width, at[1]
			g.out.WriteString(run + ansi.CursorPosition(x+1, y+1))
		}
	}
	g.out.WriteString(text[written:] + ansi.ResetStyle)
	if draw.Width(text) < g.width {
		g.out.WriteString(ansi.EraseLineRight)
	}
	g.out.WriteString(ansi.SetModeAutoWrap)
	g.y = -1
}

func (g *grid) writeChanges(y int, old, cells []cell) {
	end := len(cells)
	for end > 0 && cells[end-1].equal(&blank) {
		end--
	}
	for x, cell := range cells {
		if cell.equal(&old[x]) {
			continue
		}
		if x >= end {
			g.eraseFrom(x, y)
			return
		}
		g.moveTo(x, y)
		g.setPen(cell.style)
		g.out.WriteRune(cell.glyph)
		g.x++
	}
}

// eraseFrom blanks the rest of a row. Terminals disagree about whether that
// takes the style's background, so the style has none.
func (g *grid) eraseFrom(x, y int) {
	g.moveTo(x, y)
	g.setPen(cellbuf.Style{})
	g.out.WriteString(ansi.EraseLineRight)
}

// moveTo never moves relative to the last column, where terminals disagree about wrapping.
func (g *grid) moveTo(x, y int) {
	switch {
	case y == g.y && x == g.x:
	case y == g.y && x > g.x:
		g.out.WriteString(ansi.CursorForward(x - g.x))
	default:
		g.out.WriteString(ansi.CursorPosition(x+1, y+1))
	}
	g.x, g.y = x, y
}

func (g *grid) setPen(style cellbuf.Style) {
	switch {
	case style.Equal(&g.style):
	case style.Empty():
		g.out.WriteString(ansi.ResetStyle)
	case g.style.Attrs&^style.Attrs != 0, g.style.UlStyle != cellbuf.NoUnderline && g.style.UlStyle != style.UlStyle:
		// A VT100 can turn attributes off only all at once.
		g.out.WriteString(ansi.ResetStyle + style.Sequence())
	default:
		g.out.WriteString(style.DiffSequence(g.style))
	}
	g.style = style
}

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
