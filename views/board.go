package views

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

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
}

// side returns the number of squares along each side of the board.
func (b Board) side() int {
	if b.Side <= 0 {
		return battleship.Side
	}
	return min(b.Side, battleship.Side)
}

// size returns the area that the board takes, with its border.
func (b Board) size(art *squareArt) draw.Point {
	return seaCorner.Plus(art.size.X*b.side()+1, art.size.Y*b.side()+2)
}

// seaPicture is a canvas with a sea on it.
type seaPicture struct {
	draw.Canvas
	art       *squareArt
	side      int
	clickable bool // the mouse can point at its squares
}

// seaCorner is where A1 begins, inside the border and the labels.
var seaCorner = draw.Pt(4, 1)

func (s seaPicture) corner(square battleship.Square) draw.Point {
	return seaCorner.Plus(square.Col()*s.art.size.X, square.Row()*s.art.size.Y)
}

// squares yields every square of the sea.
func (s seaPicture) squares(yield func(battleship.Square) bool) {
	for i := range s.side * s.side {
		if !yield(battleship.At(i/s.side, i%s.side)) {
			return
		}
	}
}

// middle returns the cell that holds a square's glyph.
func (s seaPicture) middle(square battleship.Square) draw.Point {
	return s.corner(square).Plus((s.art.size.X-1)/2, (s.art.size.Y-1)/2)
}

func (s seaPicture) put(square battleship.Square, art draw.Sprite, fg draw.Colour) {
	s.StampCentred(s.corner(square), s.art.size, art, fg)
}

func (s seaPicture) flood(square battleship.Square, bg draw.Colour) {
	s.Fill(s.corner(square), s.art.size, ' ', none, bg)
}

// hullColours tells apart ships that lie side by side.
var hullColours = [...]draw.Colour{steel, pewter, silver}

// drawSea draws a board's water, ships and shots.
func drawSea(b Board, art *squareArt) seaPicture {
	s := seaPicture{draw.NewCanvas(b.size(art).Plus(0, -1), deep), art, b.side(), b.Active}
	for square := range s.squares {
		if art.size.Y > 1 && (square.Row()+square.Col())%2 == 0 {
			s.flood(square, swell)
		}
		switch b.Sea.Marks[square] {
		case battleship.Unknown:
			s.put(square, art.water, ripple)
		case battleship.Clear:
			s.put(square, art.clear, ripple)
		case battleship.Miss:
			s.put(square, art.miss, foam)
		}
	}
	for i, ship := range b.Ships {
		s.ship(ship, '■', hullColours[i%len(hullColours)], slate)
	}
	for _, wreck := range b.Sea.Wrecks {
		s.ship(wreck, '▓', char, rust)
	}
	for square := range s.squares {
		if b.Sea.Marks[square] == battleship.Hit {
			s.flood(square, ember)
			s.put(square, art.hit, gold)
		}
	}
	for _, ship := range slices.Concat(b.Ships, b.Sea.Wrecks) {
		s.join(ship)
	}
	s.labels(b)
	return s
}

// ship draws a ship or a wreck. The glyph shows which it is without colour.
func (s seaPicture) ship(ship battleship.Ship, glyph rune, hull, deck draw.Colour) {
	for i, square := range ship.Squares() {
		s.section(ship, i, square, glyph, hull, deck)
	}
}

// section draws the part of a ship that lies in its ith square.
func (s seaPicture) section(ship battleship.Ship, i int, square battleship.Square, glyph rune, hull, deck draw.Colour) {
	if s.art.boat == nil {
		s.flood(square, hull)
		s.put(square, draw.Sprite{string(glyph)}, deck)
		return
	}
	hulls := s.art.hulls[min(ship.Orientation, battleship.Vertical)]
	art := hulls[1]
	switch {
	case ship.Size == 1:
		art = s.art.boat
	case i == 0:
		art = hulls[0]
	case i == ship.Size-1:
		art = hulls[2]
	}
	if glyph != '■' {
		art = withHullGlyph(art, glyph)
	}
	if glyph == '▓' {
		hull, deck = deck, hull // a dark hull would vanish against the sea
	}
	s.Fill(s.corner(square), s.art.size, ' ', none, none)
	stampShip(s.Canvas, s.corner(square), art, hull, deck)
}

// join draws a line along a ship, between or beside its squares' glyphs, which
// tells ships that touch apart without colour. Larger art has a bow and a stern.
func (s seaPicture) join(ship battleship.Ship) {
	if s.art.boat != nil || ship.Size == 1 {
		return
	}
	for i, square := range ship.Squares() {
		middle, last := s.middle(square), i == ship.Size-1
		line := func(right int, glyph rune) { s.Set(middle.Plus(right, 0), glyph, s.At(middle).Fg, none) }
		switch vertical := ship.Orientation == battleship.Vertical; {
		case vertical && i == 0:
			line(1, '┐')
		case vertical && last:
			line(1, '┘')
		case vertical:
			line(1, '│')
		default:
			if !last {
				line(1, '─')
			}
			if i > 0 && s.art.overhang == 0 {
				line(-1, '─')
			}
		}
	}
}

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

// drawAim draws the last shots, the marks of a salvo and the cursor.
func (s seaPicture) drawAim(b Board) {
	for _, shot := range b.Last {
		s.bracket(shot.Square, s.art.lastShot, foam, none)
		if b.Impact > 0 && b.Impact < 1 {
			s.impact(shot, b)
		}
	}
	for _, square := range b.Marked {
		s.flood(square, cobalt)
		s.put(square, s.art.marked, gold)
	}
	if b.Active {
		s.cursor(b.Cursor)
	}
}

func (s seaPicture) cursor(square battleship.Square) {
	if s.art.size.Y > 1 {
		s.bracket(square, s.art.cursor, gold, none)
		return
	}
	s.bracket(square, s.art.cursor, coal, gold)
	middle := s.middle(square)
	if under := s.At(middle); under.Bg == deep {
		s.Set(middle, under.Glyph, coal, gold)
	}
}

func (s seaPicture) bracket(square battleship.Square, art draw.Sprite, fg, bg draw.Colour) {
	art.Each(s.corner(square).Plus(-s.art.overhang, 0), func(at draw.Point, glyph rune) { s.Set(at, glyph, fg, bg) })
}

// impact draws a ring of spray or fire spreading from a shot. A sinking sets
// off one from every square of the ship.
func (s seaPicture) impact(shot battleship.Shot, b Board) {
	origins, reach := []battleship.Square{shot.Square}, 1.3
	glyphs, colours := []rune("≈≈~"), []draw.Colour{foam, mist, ripple}
	if shot.Result != battleship.Miss {
		reach, glyphs, colours = 1.7, []rune("✸*·"), []draw.Colour{heat4, flame, rust}
	}
	if shot.Result == battleship.Sunk {
		origins, reach = shot.Ship.Squares(), 2.4
	}
	const rays = 12
	age, radius := int(b.Impact*3), 0.6+(reach-0.6)*b.Impact
	for _, origin := range origins {
		centre := s.corner(origin).Plus(s.art.size.X/2, s.art.size.Y/2)
		for ray := range rays {
			sin, cos := math.Sincos(2 * math.Pi * float64(ray) / rays)
			at := centre.Plus(int(math.Round(cos*radius*float64(s.art.size.X))), int(math.Round(sin*radius*float64(s.art.size.Y))))
			// Spray lands only on open water, so it never hides a result.
			if s.openWater(at, b.Sea) {
				s.Set(at, glyphs[age], colours[age], none)
			}
		}
		if shot.Result != battleship.Miss && age == 0 {
			s.flood(origin, heat4)
			s.put(origin, s.art.hit, ember)
		}
	}
}

func (s seaPicture) openWater(at draw.Point, sea battleship.Sea) bool {
	x, y := at.X-seaCorner.X, at.Y-seaCorner.Y
	row, col := y/s.art.size.Y, x/s.art.size.X
	if x < 0 || y < 0 || row >= s.side || col >= s.side {
		return false
	}
	mark := sea.Marks[battleship.At(row, col)]
	return mark == battleship.Unknown || mark == battleship.Clear
}

// board draws a whole board.
func (p Page) board(b Board, art *squareArt, edge boardEdge) draw.Block {
	s := drawSea(b, art)
	if b.Heat != nil {
		if b.Active {
			b.Last = nil // its pointer would pass for the cursor
		}
		s.heatMap(b)
		s.drawAimOverHeat(b)
	} else {
		s.drawAim(b)
	}
	return p.bordered(s, b, edge)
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
	return draw.Stack(lipgloss.Left, border("╭", fg([2]draw.Colour{lagoon, coral}[clampSeat(b.Owner)])+title, corner), sea)
}

// shortTitle fits a title such as "Ann's waters" to a width by cutting the name.
func shortTitle(title string, width int) string {
	i := strings.LastIndex(title, "'s ")
	if i < 0 || lipgloss.Width(title) <= width {
		return shortened(title, width)
	}
	return shortened(title[:i], width-lipgloss.Width(title[i:])) + title[i:]
}
