package views

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// List is a table with a cursor, such as the ladder. A narrow window drops its last columns.
type List struct {
	Title, Detail   string
	Columns         []string
	Rows            []ListRow
	First, Selected int    // the first row on show, and the row or button with the cursor
	Button          string // below the table, and numbered after its rows
	Empty           string // in place of a table with no rows
	Note            string // at the foot

	// The rest is optional, and stands above the table.
	Tabs      []string
	Tab       int
	Search    *string   // what has been typed to narrow the rows
	Banners   []string  // the first that large letters can spell in the room is shown
	Sentences []string  // the first stands out
	Ratings   []float64 // for a graph, oldest first
}

// ListRow is a row of a List.
type ListRow struct {
	Cells []string
	Bar   float64 // its length, up to 1, or 0 for none
	Faint bool
}

func (l List) hasBars() bool {
	return slices.ContainsFunc(l.Rows, func(row ListRow) bool { return row.Bar > 0 })
}

// ListRows returns how many rows a List shows in a window of some height.
func ListRows(height int) int { return min(max(height-10, 1), 14) }

// List draws a table with a cursor. The large letters and the graph share the rows that it leaves.
func (page Page) List(l List) layout.Frame {
	p := page.layout()
	width := min(p.Width, p.TitleSize().X)
	if l.Search != nil { // names and ratings alone would lie far apart
		width = min(width, 46)
	}
	var controls, button draw.Block
	table := listTable(p, l, width)
	if l.Search != nil { // the table keeps its height, so that the field stays put
		field := draw.Text(p.Faint.Render("   Type to find: ") + p.Strong.Render(*l.Search))
		controls = draw.Beside(field, draw.FocusAt(draw.Text(p.Accent.Render("▏")), draw.Point{})).AtLeast(width, 1)
		table = table.AtLeast(0, 3+ListRows(p.Area.Y))
	} else if len(l.Tabs) > 0 { // likewise the tabs, which stay at the top
		controls = p.Tabs(l.Tabs, l.Tab, width)
	}
	if l.Button != "" {
		button = p.TableRow(p.Strong, len(l.Rows), l.Selected, "[ "+l.Button+" ]   ")
	}
	var sentences draw.Block
	for i, sentence := range l.Sentences {
		line := []draw.Style{p.Strong, p.Plain}[min(i, 1)].Render(draw.Shortened(sentence, width))
		sentences = draw.Stack(draw.Centre, sentences, draw.Text(line))
	}
	foot := draw.Stack(draw.Centre, table, button, draw.Paragraph(p.Faint, draw.Centre, l.Note, width))
	room := p.BodyHeight - controls.Size.Y - sentences.Size.Y - foot.Size.Y
	graph := ratingGraph(p, l.Ratings, draw.Pt(width, min(max(room-6, min(room, 3)), p.ByScale(6, 9, 14))))
	gap := draw.IfRoom(2, draw.Blank)
	body := draw.StackFitting(draw.Centre, p.BodyHeight,
		gap, draw.Always(controls), gap,
		draw.Always(listBanner(p, l, draw.Pt(width, room-graph.Size.Y))), draw.Always(sentences),
		draw.IfRoom(1, draw.Blank),
		draw.Always(graph), draw.IfRoom(1, draw.Block{}.AtLeast(0, min(graph.Size.Y, 1))), draw.Always(foot),
	)
	if len(l.Tabs) > 0 {
		body = body.AtLeast(0, p.BodyHeight)
	}
	status := ""
	if l.Selected < len(l.Rows) {
		status = fmt.Sprintf("%d of %d", l.Selected+1, len(l.Rows))
	}
	return p.Compose(l.Title, l.Detail, status, body)
}

// listBanner spells one of the list's banners as large as the room allows.
func listBanner(p *layout.Page, l List, room draw.Point) draw.Block {
	const smallRows, largeRows = 3, 7
	area := draw.Pt(room.X, smallRows)
	if room.Y >= largeRows {
		area.Y = largeRows
	}
	for _, text := range l.Banners {
		if word := layout.Spelling(text); word != "" && room.Y >= smallRows && strings.HasPrefix(p.NameInLetters(text, area), word) {
			return p.Banner(word, area, true, 1)
		}
	}
	return draw.Block{}
}

// listTable draws the rows on show, above a line that leads to the others.
func listTable(p *layout.Page, l List, width int) draw.Block {
	if len(l.Rows) == 0 || len(l.Columns) == 0 {
		return draw.Centred(p.Faint, l.Empty, width).Shifted(0, 1).AtLeast(0, 3)
	}
	if !l.hasBars() { // or its columns would lie far apart
		width = min(width, 60)
	}
	widths := listWidths(p, l, width)
	first := min(l.First, len(l.Rows))
	last := min(first+ListRows(p.Area.Y), len(l.Rows))
	height := 1
	if 2*(last-first) <= p.ByScale(0, 20, 28) && l.Ratings == nil && l.Search == nil {
		height = 2
	}
	head := p.TableHead(widths, l.Columns[:len(widths)]...).Window(0, draw.Pt(width, 1))
	rows := []draw.Block{head, draw.Text(p.Faint.Render(strings.Repeat("─", width)))}
	for i, row := range l.Rows[first:last] {
		text, bar := p.Plain, p.Accent
		if row.Faint {
			text, bar = p.Faint, p.Faint
		}
		cells := p.TableRow(text, first+i, l.Selected, layout.Columns(widths, row.Cells[:len(widths)]...))
		length := int(math.Ceil(row.Bar * float64(max(width-cells.Size.X-1, 0))))
		line := draw.Apart(1, cells, draw.Text(bar.Render(strings.Repeat("▇", length)))).Window(0, draw.Pt(width, 1))
		rows = append(rows, line.AtLeast(width, height).LeadsTo(draw.Item(first+i)))
	}
	var more [2]draw.Block
	if first > 0 {
		more[0] = draw.ClickPresses(draw.Text(p.Accent.Render(fmt.Sprintf("↑ %d more", first))), "pgup")
	}
	if below := len(l.Rows) - last; below > 0 {
		more[1] = draw.ClickPresses(draw.Text(p.Accent.Render(fmt.Sprintf("↓ %d more", below))), "pgdown")
	}
	return draw.Stack(draw.Left, append(rows, draw.Beside(draw.Space(3), more[0].AtLeast(14, 1), more[1]))...)
}

// listWidths returns the widths of the columns that fit. What they leave goes to the bars, if there are any.
func listWidths(p *layout.Page, l List, width int) []int {
	const marker, rankAndName = 3, 22
	widths := make([]int, len(l.Columns))
	for i, title := range l.Columns {
		widths[i] = len(title) + 1
		for _, row := range l.Rows {
			widths[i] = max(widths[i], draw.Width(row.Cells[i])+1)
		}
	}
	if widths[0] > rankAndName || !p.Narrow {
		widths[0] = rankAndName
	}
	spare, fit := width-marker-widths[0], 1
	for ; fit < len(widths) && widths[fit] < spare; fit++ {
		spare -= widths[fit] + 1
	}
	if !l.hasBars() {
		widths[0] += spare
	}
	return widths[:fit]
}

// Line is a screen with one line of text to copy, such as a command, between two sentences.
type Line struct{ Title, Before, Line, After string }

// Line draws no border, which would be selected along with the line.
func (page Page) Line(l Line) layout.Frame {
	p := page.layout()
	width := min(p.Width, 66)
	return p.Compose(l.Title, "", "", draw.Stack(draw.Centre,
		draw.Centred(p.Plain, l.Before, width),
		draw.Blank,
		draw.Centred(p.Strong, l.Line, p.Width),
		draw.Blank,
		draw.Centred(p.Faint, l.After, width),
	))
}
