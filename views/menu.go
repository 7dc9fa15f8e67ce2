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
	const labelWidth, detailWidth = 14, 58
	t := p.theme()
	var rows []draw.Block
	for i, item := range menu.Items {
		label, detail := draw.Padded(item.Label, labelWidth-2), draw.Padded(item.Detail, detailWidth)
		line := "   " + label + " " + t.faint.Render(detail)
		if i == menu.Selected {
			line = t.button.Render(" ▸ "+label) + " " + detail
		}
		if i > 0 && p.scale() > normal {
			rows = append(rows, draw.Blank)
		}
		rows = append(rows, draw.Text(line).LeadsTo(Target{Kind: OnItem, Item: i}.zone()))
	}
	return p.compose("WARROOM", "Battleship and War", "", draw.Stack(lipgloss.Center, p.titleArt(), draw.Blank, draw.Stack(lipgloss.Left, rows...)))
}

var flagship = draw.Sprite{
	"              ▗▖ │                  ",
	"      ──▄▄▄ ▗▄██▄█▄▖ █ ▄▄▄──        ",
	"  ▄▄▄▄▄▄███▄████████▄█▄███▄▄▄▄▄▄▄▄▄▖",
	"  ▝█████●███●███●███●███●████████▀  ",
}

// titleArt draws the name above a ship at sea and a duel of cards.
func (p Page) titleArt() draw.Block {
	size := [...]draw.Point{normal: draw.Pt(76, 12), large: draw.Pt(100, 16), huge: draw.Pt(124, 20)}[p.scale()]
	c := draw.NewCanvas(size, deep)
	horizon := size.Y - 2 - int(p.scale())
	c.Fill(draw.Pt(0, horizon+1), draw.Pt(size.X, size.Y), ' ', none, cobalt)
	for i := range size.X / 5 {
		c.Set(draw.Pt(i*37%size.X, i*5%(horizon-1)), '·', ripple, none)
		c.Set(draw.Pt(i*5+i%3, horizon+1+i%(size.Y-horizon-1)), '≈', mist, none)
	}

	title := pixelLetters("WARROOM", true)
	corner := draw.Pt((size.X-title.Size().X)/2, 1+int(p.scale()))
	c.Fill(corner, title.Size(), ' ', none, deep)
	stampSunset(c, corner, title)

	stampShip(c, draw.Pt(corner.X+1, horizon-len(flagship)+1), flagship, steel, slate)
	card, hand := draw.Pt(7, 5), draw.Pt(corner.X+title.Size().X-21, horizon-3)
	cardBack(c, hand, card, plum)
	cardFace(c, hand.Plus(4, 0), card, war.NewCard(war.King, war.Hearts))
	cardFace(c, hand.Plus(12, 0), card, war.NewCard(war.Ace, war.Spades))
	return p.theme().paint(c)
}
