package views

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/internal/viewdata"
	"example.com/warroom/views/internal/draw"
	"example.com/warroom/views/internal/layout"
	"example.com/warroom/views/internal/palette"
	"example.com/warroom/views/internal/sea"
)

// lobby draws a picture above the games and, beside them or in a narrow window
// below them, the things to do.
func lobby(p *layout.Page, l viewdata.Lobby) Frame {
	const actionsWidth, gap, textRows = 20, 3, 3
	width := min(p.TitleSize().X, p.Width)
	items := slices.Concat(l.Games, l.Actions)
	rows := max(len(l.Actions), 1) + p.ByScale(0, 2, 5)
	if p.Narrow {
		rows = min(len(items)+4, p.BodyHeight-textRows-3)
	}
	rows = min(rows, p.BodyHeight-textRows)

	lists := lobbyColumn(p, items, 0, l.Selected, draw.Pt(width, rows))
	if !p.Narrow {
		size := draw.Pt(width-actionsWidth-gap, rows)
		games := lobbyColumn(p, l.Games, 0, l.Selected, size)
		if len(l.Games) == 0 {
			const invitation = "None yet. Challenge somebody: they need not be here, because you can fire ahead."
			advice := draw.Paragraph(p.Faint, lipgloss.Left, invitation, size.X-3)
			games = draw.Stack(lipgloss.Left, lobbyHeading(p, "Games", size.X), advice.Shifted(3, 1))
		}
		actions := lobbyColumn(p, l.Actions, len(l.Games), l.Selected, draw.Pt(actionsWidth, rows))
		lists = draw.Apart(gap, games.AtLeast(size.X, rows), actions)
	}
	detail := ""
	if l.Selected >= 0 && l.Selected < len(items) {
		detail = items[l.Selected].Detail
	}
	below := draw.Text("", draw.Shortened(detail, width), p.Faint.Render(draw.Shortened(l.Here, width)))
	if p.Narrow {
		wrapped := draw.Text(draw.WrappedAtMost(p.Plain, detail, width, 2)...).AtLeast(0, 2)
		below = draw.Stack(lipgloss.Left, wrapped, draw.Text(p.Faint.Render(draw.Shortened(l.Here, width))))
	}
	body := draw.Stack(lipgloss.Left, lists, below)
	if !p.Narrow {
		body = body.Shifted(0, 1)
	}
	artRows := min(p.BodyHeight-body.Size.Y, p.ByScale(7, 11, 13))
	body = draw.Stack(lipgloss.Left, lobbyArt(p, draw.Pt(width, artRows)), body)
	who := p.Seat[0].Render(l.Name)
	status := p.HeaderStatus("LOBBY", who+" · "+l.Rating, who)
	return p.Compose("LOBBY", l.Club, status, body)
}

func lobbyHeading(p *layout.Page, title string, width int) draw.Block {
	return draw.Text(p.Accent.Render(" "+title+" ") + p.Faint.Render(strings.Repeat("─", max(width-len(title)-2, 0))))
}

// lobbyColumn lists items, which are numbered from first, under their headings.
// If they do not fit, it shows the page that holds the selected one.
func lobbyColumn(p *layout.Page, items []viewdata.LobbyItem, first, selected int, size draw.Point) draw.Block {
	// A line is an item's index, or for the heading above an item, the complement of that.
	var lines []int
	for i, item := range items {
		if item.Group != "" && (i == 0 || item.Group != items[i-1].Group) {
			lines = append(lines, ^i)
		}
		lines = append(lines, i)
	}
	var more draw.Block
	if len(lines) > size.Y {
		room := max(size.Y-1, 1)
		page := max(slices.Index(lines, selected-first), 0) / room
		more = draw.Text(p.Faint.Render(fmt.Sprintf("   ↑↓ page %d of %d", page+1, (len(lines)+room-1)/room)))
		lines = lines[page*room : min((page+1)*room, len(lines))]
	}
	var rows []draw.Block
	for _, i := range lines {
		if i < 0 {
			rows = append(rows, lobbyHeading(p, items[^i].Group, size.X))
			continue
		}
		style := p.Plain
		if items[i].Urgent {
			style = p.Strong
		}
		brief, _, _ := strings.Cut(items[i].Note, " · ")
		note := draw.FirstFitting(size.X-6-lipgloss.Width(items[i].Label), items[i].Note, brief, "")
		rows = append(rows, p.TableRow(style, first+i, selected, draw.Spread(items[i].Label, note+" ", size.X-3)))
	}
	return draw.Stack(lipgloss.Left, append(rows, more)...).AtLeast(size.X, size.Y)
}

// lobbyArt draws the word CLUB over a night sea and, where they fit, ships at anchor.
func lobbyArt(p *layout.Page, size draw.Point) draw.Block {
	title := draw.PixelLetters("CLUB", size.Y >= 10)
	if size.Y < len(title) {
		return draw.Block{}
	}
	c := draw.NewCanvas(size, palette.Navy)
	horizon := max(size.Y-2-int(p.Scale), len(title)-1)
	if horizon+1 < size.Y {
		sea.Night(c, horizon)
	}
	corner := draw.Pt((size.X-title.Size().X)/2, (horizon+1-len(title))/2)
	if ship := sea.Flagship.Size(); size.X >= title.Size().X+ship.X+8 && horizon+1 >= ship.Y {
		gap := (size.X - title.Size().X - ship.X) / 3
		corner.X = gap
		sea.StampShip(c, draw.Pt(size.X-gap-ship.X, horizon+1-ship.Y), sea.Flagship)
	}
	c.Fill(corner, title.Size(), ' ', draw.None, palette.Navy)
	layout.StampTitle(c, corner, title)
	return p.Paint(c)
}
