package views

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// labels draws the border's sides and the names of the rows and columns.
func (s seaPicture) labels(b Board) {
	s.Outline(draw.Pt(0, -1), s.Size.Plus(0, 1), ripple, none)
	fg := func(current bool) draw.Colour {
		if current && b.Active {
			return gold
		}
		return mist
	}
	for i := range s.side {
		number, at := strconv.Itoa(i+1), s.middle(battleship.At(i, i))
		s.Stamp(draw.Pt(at.X-(len(number)-1)*(1-s.art.overhang), 0), draw.Sprite{number}, fg(i == b.Cursor.Col()))
		s.Set(draw.Pt(2, at.Y), rune('A'+i), fg(i == b.Cursor.Row()), none)
	}
}

// boardEdge is what a small window writes in a board's border.
type boardEdge struct {
	corner string // opposite the title, if there is room
	foot   string
	key    string // pressed by a click on the foot
}

// edgeMargin is the columns of a border that its words cannot have.
const edgeMargin = 5

// bordered renders a sea with the words in its border. They may be in any
// script, which a canvas cannot hold.
func (p Page) bordered(s seaPicture, b Board, edge boardEdge) draw.Block {
	t := p.theme()
	fg := func(c draw.Colour) string { return t.palette.LegibleFg(0, c, deep) }
	room := s.Size.X - edgeMargin
	border := func(left, words, right string) draw.Block {
		rule := repeat("─", room+1-lipgloss.Width(words+right))
		return draw.Text(t.palette.Bg[deep] + fg(ripple) + left + "─ " + words + fg(ripple) + " " + rule + right + t.palette.Reset)
	}
	title, corner := shortTitle(b.Title, room), "╮"
	if edge.corner != "" && lipgloss.Width(title+edge.corner+"─  ─") <= room {
		corner = " " + fg(mist) + edge.corner + fg(ripple) + " ─╮"
	}
	sea := t.paint(s.Canvas)
	if s.clickable {
		area := draw.Pt(s.art.size.X*s.side, s.art.size.Y*s.side)
		sea = sea.WithZone(draw.Zone{At: seaCorner, Size: area, Target: Target{Kind: OnSquare, Item: s.side}.zone()})
		if b.Active && b.Cursor.Row() < s.side && b.Cursor.Col() < s.side {
			sea = focusAt(sea, s.middle(b.Cursor))
		}
	}
	if edge.foot != "" {
		foot := border("╰", fg(mist)+edge.foot, "╯")
		if edge.key != "" {
			foot = pressing(border("╰", fg(foam)+edge.foot, "╯"), edge.key)
		}
		sea = draw.Stack(lipgloss.Left, sea.Window(0, sea.Size.Plus(0, -1)), foot)
	}
	return draw.Stack(lipgloss.Left, border("╭", fg(seatColours[clampSeat(b.Owner)])+title, corner), sea)
}

// shortTitle fits a title such as "Ann's waters" to a width by cutting the name.
func shortTitle(title string, width int) string {
	i := strings.LastIndex(title, "'s ")
	if i < 0 || lipgloss.Width(title) <= width {
		return shortened(title, width)
	}
	return shortened(title[:i], width-lipgloss.Width(title[i:])) + title[i:]
}
