package views

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// Lobby is a club member's home.
type Lobby struct {
	Club, Name string
	Rating     string
	// Items holds the games and the news, then the actions, and last the tournament if there is one.
	Items          []LobbyItem
	Games, Actions int // how many of each
	Selected       int
	Leaders        []LobbyItem
	Ladder         int    // the item that a click on the leaders stands for
	Here           string // says who else is connected
}

// LobbyItem is a game, a challenge, an item of news or something to do.
type LobbyItem struct {
	Group       string // the heading above a run of items
	Label, Note string
	Longer      string // takes the place of the Label if it fits, and so does every other in its Group
	Brief       string // takes the place of a Note that does not fit, even if that cuts the label
	Detail      string // shown while it is selected
	Urgent      bool
}

// Lobby draws the club's name, its tournament, the games and the news. The leaders
// and the things to do are beside them or, in a narrow window, in the same column.
func (page Page) Lobby(l Lobby) layout.Frame {
	p := page.layout()
	width, textRows := min(p.ByScale(78, 104, 138), p.Width), 2
	if p.Narrow {
		textRows = 3
	}
	rows, listed := min(p.BodyHeight-textRows-p.ByScale(0, 1, 1), p.ByScale(30, 31, 40)), l.Games+l.Actions
	var body draw.Block
	if p.Narrow {
		top := draw.Stack(draw.Left, clubBanner(p, l.Club, draw.Pt(width, min(rows-15, 5))),
			leadersLine(p, l), tournamentRow(p, l, width))
		body = draw.Stack(draw.Left, top, lobbyColumn(p, l, 0, listed, draw.Pt(width, rows-top.Size.Y)))
	} else {
		side, gap := p.ByScale(22, 28, 30), p.ByScale(2, 4, 4)
		size := draw.Pt(width-side-gap, min(p.ByScale(5, 9, 12), rows-12))
		left := draw.Stack(draw.Left, clubBanner(p, l.Club, size), tournamentRow(p, l, size.X).AtLeast(0, 1))
		left = draw.Stack(draw.Left, left, lobbyColumn(p, l, 0, l.Games, draw.Pt(size.X, rows-left.Size.Y)))
		right := leadersTable(p, l, side).AtLeast(side, min(6, rows-14))
		right = draw.Stack(draw.Left, right, lobbyColumn(p, l, l.Games, listed, draw.Pt(side, rows-right.Size.Y)))
		body = draw.Apart(gap, left, right)
	}
	detail := draw.Text(draw.WrappedAtMost(p.Plain, l.Items[l.Selected].Detail, width, textRows)...)
	here := draw.Text(p.Faint.Render(draw.Shortened(l.Here, width))) // gives way to a long detail
	below := draw.Stack(draw.Left, detail.AtLeast(0, textRows-1), here).Window(0, draw.Pt(width, textRows))
	body = draw.Stack(draw.Left, body, below.Shifted(0, p.ByScale(0, 1, 1)))
	who := p.Seat[0].Render(l.Name)
	return p.Compose("LOBBY", l.Club, p.HeaderStatus("LOBBY", who+" · "+l.Rating, who), body)
}

func lobbyHeading(p *layout.Page, title string, width int) draw.Block {
	return draw.Text(p.Accent.Render(" "+title+" ") + p.Faint.Render(strings.Repeat("─", max(width-len(title)-2, 0))))
}

// lobbyColumn lists a range of the items under their headings. If they do not fit,
// it shows the page that holds the selected one, above a line that turns to the next.
func lobbyColumn(p *layout.Page, l Lobby, first, end int, size draw.Point) draw.Block {
	// A line is an item's index, or the complement of that for the heading above it, or blank.
	const blank = math.MinInt
	var lines []int
	room := max(size.Y-1, 2)
	for i := first; i < end; i++ {
		fillsOnlyPage := i == end-1 && len(lines) == room // it takes the place of the line that turns the page
		if len(lines)%room == 0 && !fillsOnlyPage || l.Items[i].Group != l.Items[i-1].Group {
			if at := len(lines) % room; at > 0 && p.Scale == layout.Huge {
				lines = append(lines, blank)
			}
			if len(lines)%room == room-1 { // a heading stays with its first item
				lines = append(lines, blank)
			}
			lines = append(lines, ^i)
		}
		lines = append(lines, i)
	}
	var more draw.Block
	if len(lines) > size.Y {
		pages := slices.Collect(slices.Chunk(lines, room))
		page := max(slices.Index(lines, l.Selected), 0) / room
		next := pages[(page+1)%len(pages)][0]
		which := fmt.Sprintf("page %d of %d", page+1, len(pages))
		more = draw.Text(p.Faint.Render(draw.FirstFitting(size.X, "   ↑↓ more · "+which, "   ↑↓ "+which)))
		more, lines = more.LeadsTo(draw.Target{Kind: draw.OnOption, Item: max(next, ^next)}), pages[page]
	}
	rows := make([]draw.Block, len(lines))
	for y, i := range lines {
		switch {
		case i == blank:
			rows[y] = draw.Blank
		case i < 0:
			rows[y] = lobbyHeading(p, l.Items[^i].Group, size.X)
		default:
			rows[y] = lobbyRow(p, l, i, size.X)
		}
	}
	return draw.Stack(draw.Left, append(rows, more)...).AtLeast(size.X, size.Y)
}

func lobbyRow(p *layout.Page, l Lobby, i, width int) draw.Block {
	item, style := l.Items[i], p.Plain
	if item.Urgent {
		style = p.Strong
	}
	note := draw.FirstFitting(width-5-draw.Width(item.Label), item.Note, item.Brief)
	label := cmp.Or(item.Longer, item.Label)
	if slices.ContainsFunc(l.Items, func(it LobbyItem) bool {
		return it.Group == item.Group && it.Longer != "" && draw.Width(it.Longer) > width-5-draw.Width(it.Note)
	}) {
		label = item.Label
	}
	if note != "" && !item.Urgent && i != l.Selected {
		note = p.Faint.Render(note)
	}
	return p.TableRow(style, i, l.Selected, draw.Spread(label, " "+note+" ", width-3))
}

// tournamentRow draws the tournament, if there is one, in a frame where there is room.
func tournamentRow(p *layout.Page, l Lobby, width int) draw.Block {
	switch i := l.Games + l.Actions; {
	case i == len(l.Items):
		return draw.Block{}
	case p.Scale == layout.Normal:
		return lobbyRow(p, l, i, width)
	default:
		return lobbyRow(p, l, i, width-2).Framed(p.Accent, 0)
	}
}

func leadersTable(p *layout.Page, l Lobby, width int) draw.Block {
	var lines []string
	if len(l.Leaders) == 0 {
		lines = append(lines, p.Faint.Render("   Nobody is rated yet"))
	}
	for _, leader := range l.Leaders {
		lines = append(lines, " "+draw.Spread(p.Strong.Render(leader.Label), " "+leader.Note, width-2))
	}
	table := draw.Stack(draw.Left, lobbyHeading(p, "Leaders", width), draw.Text(lines...))
	return table.LeadsTo(draw.Item(l.Ladder))
}

// leadersLine names as many leaders as fit on one line, if there are any.
func leadersLine(p *layout.Page, l Lobby) (line draw.Block) {
	for _, leader := range l.Leaders {
		name := p.Strong.Render(strings.TrimSpace(leader.Label))
		entry := draw.Text(" " + name + " " + p.Faint.Render(leader.Note) + " ")
		if line.Size.X+entry.Size.X > p.Width {
			break
		}
		line = draw.Beside(line, entry)
	}
	return line.LeadsTo(draw.Item(l.Ladder))
}

// clubBanner draws the club's name over a night sea, as large as fits, and a ship if there is room.
// A name that cannot be drawn in large letters is written above the picture.
func clubBanner(p *layout.Page, name string, size draw.Point) draw.Block {
	if size.Y < 5 {
		return draw.Block{}
	}
	spelling, written := layout.Spelling(name), draw.Block{}
	title := p.Lettering(spelling, size.Y >= 12)
	if title.Size().X+2 > size.X {
		title = p.Lettering(spelling, false)
	}
	if spelling == "" || title.Size().X+2 > size.X {
		title, written = nil, draw.Text(p.Strong.Render(draw.Shortened(name, size.X)))
	}
	c := draw.NewCanvas(size.Plus(0, -written.Size.Y), draw.Navy)
	horizon := max(c.Size.Y-2-size.Y/12, 3)
	if horizon+1 < c.Size.Y {
		sea.Night(c, horizon)
	}
	if horizon+1 >= len(title)+len(sea.Flagship) {
		sea.StampFlagship(c, c.CentredLeft(sea.Flagship), horizon)
	}
	layout.StampTitle(c, draw.Pt(c.CentredLeft(title), 1), title)
	return draw.Stack(draw.Centre, written, p.Paint(c))
}
