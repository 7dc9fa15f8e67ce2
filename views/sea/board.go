// Package sea draws Battleship: boards, ships, shots and the lists of what is afloat.
package sea

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// Lesson is what a board shows of the reason for a mistake.
type Lesson struct {
	Squares []battleship.Square // that the reason is about
	Best    []battleship.Square // the better square, once it may be shown
}

// Board is one sea as somebody may see it.
type Board struct {
	Title string
	Owner engine.Seat
	Side  int // the squares along each side; zero means 10
	Sea   battleship.Sea
	Ships battleship.Fleet // the ships to show, besides the sea's wrecks

	// Active puts the cursor on this board, and lets the mouse point at it.
	Active bool
	Cursor battleship.Square
	Marked []battleship.Square // aimed at, but not yet fired

	// Last is the latest volley to land here. Its splashes and blasts are drawn
	// while Impact is between 0 and 1.
	Last   []battleship.Shot
	Impact float64

	// Heat, if set, gives each square's chance of holding a ship.
	Heat *[battleship.Squares]float64

	Lesson Lesson

	// Cover, if set, draws what stands in place of the board.
	Cover func(size draw.Point) draw.Block
}

// side returns the number of squares along each side of the board.
func (b Board) side() int { return cmp.Or(b.Side, battleship.Side) }

// SizeOf returns the area that the board takes, with its border.
func SizeOf(b Board, art *Art) draw.Point {
	return seaCorner.Plus(art.size.X*b.side()+1, art.size.Y*b.side()+2)
}

// Draw draws a board at the page's scale, with foot in its bottom border.
func Draw(p *layout.Page, b Board, foot string) draw.Block {
	return drawBoard(p, b, ArtFor(p), borderText{foot: foot})
}

func drawBoard(p *layout.Page, b Board, art *Art, edge borderText) draw.Block {
	if b.Cover != nil {
		return b.Cover(SizeOf(b, art))
	}
	s := newPicture(p, b, art)
	if b.Heat != nil {
		if b.Active {
			b.Last = nil // the mark of the last shot would be mistaken for the cursor
		}
		s.heatMap(b)
		s.drawAimOverHeat(b)
	} else {
		s.drawLesson(b)
		s.drawAim(b)
	}
	return bordered(p, s, b, edge)
}

// labels draws the border's sides and the names of the rows and columns.
func (s picture) labels(b Board) {
	s.Outline(draw.Pt(0, -1), s.Size.Plus(0, 1), draw.Ripple, draw.None)
	fg := func(current bool) draw.Colour {
		if current && b.Active {
			return draw.Gold
		}
		return draw.Mist
	}
	for i := range s.side {
		number, at := strconv.Itoa(i+1), s.middle(battleship.At(i, i))
		s.Stamp(draw.Pt(at.X-(len(number)-1)*(1-s.art.overhang), 0), draw.Sprite{number}, fg(i == b.Cursor.Col()))
		s.Set(draw.Pt(2, at.Y), rune('A'+i), fg(i == b.Cursor.Row()), draw.None)
	}
}

// borderText is what is written in a board's border, besides its title.
type borderText struct {
	corner string // opposite the title, which is cut to make room for it
	foot   string
	key    string // pressed by a click on the foot
}

// The columns of a border that its words cannot have, and those that a corner takes besides.
const (
	edgeMargin   = 5
	cornerMargin = 4
)

// bordered renders a sea with the words in its border. They are added as text,
// because a name may have wide characters, which a canvas cannot hold.
func bordered(p *layout.Page, s picture, b Board, edge borderText) draw.Block {
	fg := func(c draw.Colour) string { return p.Palette.LegibleFg(0, c, draw.Navy) }
	room := s.Size.X - edgeMargin
	border := func(left, words, right string) draw.Block {
		rule := strings.Repeat("─", max(room+1-draw.Width(words+right), 0))
		edge := fg(draw.Ripple) + left + "─ " + words + fg(draw.Ripple) + " " + rule + right
		return draw.Text(p.Palette.Bg[draw.Navy] + edge + p.Palette.Reset)
	}
	title, corner := shortTitle(b.Title, room), "╮"
	if left := room - draw.Width(edge.corner) - cornerMargin; edge.corner != "" && left > 0 {
		title = shortTitle(b.Title, left)
		corner = " " + fg(draw.Mist) + edge.corner + fg(draw.Ripple) + " ─╮"
	}
	sea := p.Paint(s.Canvas)
	if s.clickable {
		area := draw.Pt(s.art.size.X*s.side, s.art.size.Y*s.side)
		sea = sea.WithZone(draw.Zone{At: seaCorner, Size: area, Target: draw.Target{Kind: draw.OnSquare, Item: s.side}})
		if b.Active && b.Cursor.Row() < s.side && b.Cursor.Col() < s.side {
			sea = draw.FocusAt(sea, s.middle(b.Cursor))
		}
	}
	if edge.foot != "" {
		foot := border("╰", fg(draw.Mist)+edge.foot, "╯")
		if edge.key != "" {
			foot = draw.ClickPresses(border("╰", fg(draw.Foam)+edge.foot, "╯"), edge.key)
		}
		sea = draw.Stack(draw.Left, sea.Window(0, sea.Size.Plus(0, -1)), foot)
	}
	return draw.Stack(draw.Left, border("╭", fg(draw.SeatColours[b.Owner])+title, corner), sea)
}

// shortTitle fits a title such as "Ann's waters" to a width by cutting the name.
func shortTitle(title string, width int) string {
	i := strings.LastIndex(title, "'s ")
	if i < 0 || draw.Width(title) <= width {
		return draw.Shortened(title, width)
	}
	return draw.Shortened(title[:i], width-draw.Width(title[i:])) + title[i:]
}

// DrawPlacing draws a board on which a fleet is being laid out, with the next ship if there is one.
func DrawPlacing(p *layout.Page, b Board, art *Art, next *battleship.Ship, fits bool) draw.Block {
	s := newPicture(p, b, art)
	var edge borderText
	if next != nil {
		s.ghost(*next, fits, b.Ships)
		b.Cursor, edge = next.Head, nextShipText(p, *next, s.Size.X-edgeMargin)
	}
	s.clickable = true // to pick up a ship
	return bordered(p, s, b, edge)
}

// nextShipText gives the length and direction of the ship being placed, and the
// key that rotates it if the footer has no room for that.
func nextShipText(p *layout.Page, next battleship.Ship, width int) borderText {
	const rotate = "r"
	hull := strings.Repeat("□", next.Size)
	full := hull + " " + next.Orientation.String()
	if help, ok := p.LeftOutOfFooter(rotate); ok {
		return borderText{foot: draw.FirstFitting(width, full+" · "+help, hull+" · "+help, help), key: rotate}
	}
	return borderText{foot: draw.FirstFitting(width, full, hull)}
}
