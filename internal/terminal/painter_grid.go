package terminal

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/cellbuf"
)

// grid knows what a terminal shows, and works out what turns that into the next frame.
//
// cellbuf reads text into cells and writes their styles. Its Screen is not used,
// because it can loop for ever on wide characters, and sends sequences that some
// terminals lack. All that is sent here, colours apart, is known to a VT100.
type grid struct {
	width   int
	rows    []row
	cleared bool

	out   strings.Builder
	style cellbuf.Style
	x, y  int
}

// row is one line of the screen.
type row struct {
	text string
	// cells is nil if text has wide or combined characters. Terminals disagree
	// about the columns that those take, so such a row is written whole.
	cells []cellbuf.Cell
}

func newGrid(width, height int) *grid {
	return &grid{width: width, rows: slices.Repeat([]row{newRow("", width)}, height)}
}

func newRow(text string, width int) row {
	buffer := cellbuf.NewBuffer(width, 1)
	cellbuf.SetContent(buffer, ansi.Truncate(text, width, ""))
	cells := make([]cellbuf.Cell, width)
	for x := range cells {
		cell := *buffer.Cell(x, 0)
		if cell.Width != 1 || len(cell.Comb) > 0 {
			return row{text: text}
		}
		cells[x] = cell
	}
	dropUnseenInk(cells)
	return row{text, cells}
}

// dropUnseenInk takes the foreground from each run of one style that is all spaces, so
// that a change to it is not sent. Spaces among letters keep theirs, which
// saves changing the style.
func dropUnseenInk(cells []cellbuf.Cell) {
	for len(cells) > 0 {
		style, length, unseen := cells[0].Style, 0, true
		for ; length < len(cells) && cells[length].Style.Equal(&style); length++ {
			unseen = unseen && showsNoInk(cells[length])
		}
		for x := 0; unseen && x < length; x++ {
			cells[x].Style = cellbuf.Style{Bg: style.Bg}
		}
		cells = cells[length:]
	}
}

// showsNoInk reports whether only a cell's background can be seen.
func showsNoInk(cell cellbuf.Cell) bool {
	const drawnOnSpaces = cellbuf.ReverseAttr | cellbuf.StrikethroughAttr
	return cell.Rune == ' ' && cell.Style.Attrs&drawnOnSpaces == 0 && cell.Style.UlStyle == cellbuf.NoUnderline
}

// update returns what makes the terminal show text, with its cursor at the given cell.
func (g *grid) update(text string, cursorX, cursorY int) string {
	g.out.Reset()
	if !g.cleared {
		g.out.WriteString(ansi.ResetStyle + ansi.EraseEntireScreen)
		g.cleared, g.y = true, -1
	}
	lines := strings.Split(text, "\n")
	for y, old := range g.rows {
		line := ""
		if y < len(lines) {
			line = lines[y]
		}
		if line == old.text {
			continue
		}
		g.rows[y] = newRow(line, g.width)
		if old.cells == nil || g.rows[y].cells == nil {
			g.writeRow(y, line)
		} else {
			g.writeChanges(y, old.cells, g.rows[y].cells)
		}
	}
	g.setPen(cellbuf.Style{})
	g.moveTo(max(min(cursorX, g.width-1), 0), max(min(cursorY, len(g.rows)-1), 0))
	return g.out.String()
}

func (g *grid) writeRow(y int, text string) {
	g.eraseFrom(0, y)
	g.out.WriteString(ansi.Truncate(text, g.width, "") + ansi.ResetStyle)
	g.y = -1
}

func (g *grid) writeChanges(y int, old, cells []cellbuf.Cell) {
	end := len(cells)
	for end > 0 && cells[end-1].Equal(&cellbuf.BlankCell) {
		end--
	}
	for x, cell := range cells {
		if cell.Equal(&old[x]) {
			continue
		}
		if x >= end {
			g.eraseFrom(x, y)
			return
		}
		g.moveTo(x, y)
		g.setPen(cell.Style)
		g.out.WriteRune(cell.Rune)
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
