package views

import (
	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/war"
	"example.com/warroom/views/internal/draw"
)

// Menu is the game-select screen.
type Menu struct {
	Items    []MenuItem
	Selected int
}

// MenuItem is one choice on the menu.
type MenuItem struct{ Label, Detail string }

// Menu draws the title and the choices.
func (p Page) Menu(menu Menu) Frame {
	choices := p.choices(menu)
	art := p.titleArt()
	if p.narrow() || art.Size.Y+1+choices.Size.Y > p.bodyHeight() {
		art = p.smallTitleArt(p.bodyHeight() - 1 - choices.Size.Y)
	}
	return p.compose("WARROOM", "Battleship and War", "", draw.Stack(lipgloss.Center, art, draw.Blank, choices))
}

// choices lists the items beside their details or, in a narrow window, above
// the detail of the selected one.
func (p Page) choices(menu Menu) draw.Block {
	const labelWidth, detailWidth = 12, 58
	t := p.theme()
	spaced := p.scale() > normal && p.titleSize().Y+2*len(menu.Items) <= p.bodyHeight()
	var rows []draw.Block
	var below draw.Block
	for i, item := range menu.Items {
		label, detail := draw.Padded(item.Label, labelWidth), " "+draw.Padded(item.Detail, detailWidth)
		if p.narrow() {
			label, detail = label+"   ", ""
		}
		row := draw.Text("   " + label + t.faint.Render(detail))
		if i == menu.Selected {
			row = focusAt(draw.Text(t.button.Render(" ▸ "+label)+detail), draw.Pt(1, 0))
			below = draw.Centred(t.faint, item.Detail, p.width()-2)
		}
		if i > 0 && spaced {
			rows = append(rows, draw.Blank)
		}
		rows = append(rows, row.LeadsTo(Target{Kind: OnItem, Item: i}.zone()))
	}
	list := draw.Stack(lipgloss.Left, rows...)
	if !p.narrow() {
		return list
	}
	return draw.Stack(lipgloss.Center, list, draw.Space(p.width()), below.AtLeast(0, 2))
}

// smallTitleArt draws the name above as much of the sea and the ship as fits a height.
func (p Page) smallTitleArt(height int) draw.Block {
	title := pixelLetters("WARROOM", false)
	size := draw.Pt(min(p.width(), 76), len(title)+1)
	switch {
	case height < size.Y:
		return draw.Block{}
	case height > size.Y+len(flagship):
		size.Y += len(flagship) + 1
	case height > size.Y:
		size.Y++
	}
	c := draw.NewCanvas(size, deep)
	corner := draw.Pt((size.X-title.Size().X)/2, min(size.Y-len(title)-1, 1))
	stampSunset(c, corner, title)
	c.Fill(draw.Pt(0, size.Y-1), draw.Pt(size.X, 1), ' ', none, cobalt)
	for i := range size.X / 5 {
		c.Set(draw.Pt(i*5+i%3, size.Y-1), '≈', mist, none)
	}
	if size.Y > len(title)+len(flagship) {
		stampShip(c, draw.Pt((size.X-flagship.Size().X)/2, size.Y-1-len(flagship)), flagship)
	}
	return p.theme().paint(c)
}

func (p Page) titleSize() draw.Point {
	return [...]draw.Point{normal: draw.Pt(76, 12), large: draw.Pt(100, 16), huge: draw.Pt(124, 20)}[p.scale()]
}

var flagship = draw.Sprite{
	"              ▗▖ │                  ",
	"      ──▄▄▄ ▗▄██▄█▄▖ █ ▄▄▄──        ",
	"  ▄▄▄▄▄▄███▄████████▄█▄███▄▄▄▄▄▄▄▄▄▖",
	"  ▝█████●███●███●███●███●████████▀  ",
}

// nightSea draws stars down to the row of the horizon, and waves below it.
func nightSea(c draw.Canvas, horizon int) {
	size := c.Size
	c.Fill(draw.Pt(0, horizon+1), size, ' ', none, cobalt)
	for i := range size.X / 5 {
		c.Set(draw.Pt(i*37%size.X, i*5%max(horizon-1, 1)), '·', ripple, none)
		c.Set(draw.Pt(i*5+i%3, horizon+1+i%(size.Y-horizon-1)), '≈', mist, none)
	}
}

// titleArt draws the name above a ship at sea and a duel of cards.
func (p Page) titleArt() draw.Block {
	size := p.titleSize()
	c := draw.NewCanvas(size, deep)
	horizon := size.Y - 2 - int(p.scale())
	nightSea(c, horizon)

	title := pixelLetters("WARROOM", true)
	corner := draw.Pt((size.X-title.Size().X)/2, 1+int(p.scale()))
	c.Fill(corner, title.Size(), ' ', none, deep)
	stampSunset(c, corner, title)

	stampShip(c, draw.Pt(corner.X+1, horizon-len(flagship)+1), flagship)
	card, hand := draw.Pt(7, 5), draw.Pt(corner.X+title.Size().X-21, horizon-3)
	cardBack(c, hand, card, plum)
	cardFace(c, hand.Plus(4, 0), card, war.NewCard(war.King, war.Hearts))
	cardFace(c, hand.Plus(12, 0), card, war.NewCard(war.Ace, war.Spades))
	return p.theme().paint(c)
}
