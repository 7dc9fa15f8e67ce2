package views

import (
	"example.com/warroom/engine/war"
	"example.com/warroom/views/cards"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// Menu is the game-select screen.
type Menu struct {
	Items    []MenuItem
	Selected int
}

// MenuItem is one choice on the menu.
type MenuItem struct{ Label, Detail string }

// Menu draws the title and the choices.
func (page Page) Menu(menu Menu) layout.Frame {
	p := page.layout()
	choices := menuList(p, menu)
	art := titleArt(p)
	if p.Narrow || art.Size.Y+1+choices.Size.Y > p.BodyHeight {
		art = smallTitleArt(p, p.BodyHeight-1-choices.Size.Y)
	}
	return p.Compose("WARROOM", "Battleship and War", "", draw.Stack(draw.Centre, art, draw.Blank, choices))
}

// menuList lists the items beside their details or, in a narrow window, above
// the detail of the selected one.
func menuList(p *layout.Page, menu Menu) draw.Block {
	const labelWidth, detailWidth = 12, 58
	spaced := p.Scale > layout.Normal && p.TitleSize().Y+2*len(menu.Items) <= p.BodyHeight
	var rows []draw.Block
	var below draw.Block
	for i, item := range menu.Items {
		label, detail := draw.Padded(item.Label, labelWidth), " "+draw.Padded(item.Detail, detailWidth)
		if p.Narrow {
			label, detail = label+"   ", ""
		}
		row := draw.Text("   " + label + p.Faint.Render(detail))
		if i == menu.Selected {
			row = draw.FocusAt(draw.Text(p.Button.Render(" ▸ "+label)+detail), draw.Pt(1, 0))
			below = draw.Centred(p.Faint, item.Detail, p.Width-2)
		}
		if i > 0 && spaced {
			rows = append(rows, draw.Blank)
		}
		rows = append(rows, row.LeadsTo(draw.Item(i)))
	}
	list := draw.Stack(draw.Left, rows...)
	if !p.Narrow {
		return list
	}
	return draw.Stack(draw.Centre, list, draw.Space(p.Width), below.AtLeast(0, 2))
}

// smallTitleArt draws the name above as much of the sea and the ship as fits a height.
func smallTitleArt(p *layout.Page, height int) draw.Block {
	title := draw.PixelLetters("WARROOM", false)
	size := draw.Pt(min(p.Width, 76), len(title)+1)
	switch {
	case height < size.Y:
		return draw.Block{}
	case height > size.Y+len(sea.Flagship):
		size.Y += len(sea.Flagship) + 1
	case height > size.Y:
		size.Y++
	}
	c := draw.NewCanvas(size, draw.Navy)
	layout.StampTitle(c, draw.Pt(c.CentredLeft(title), min(size.Y-len(title)-1, 1)), title)
	c.Fill(draw.Pt(0, size.Y-1), draw.Pt(size.X, 1), ' ', draw.None, draw.Cobalt)
	for i := range size.X / 5 {
		c.Set(draw.Pt(i*5+i%3, size.Y-1), '≈', draw.Mist, draw.None)
	}
	if size.Y > len(title)+len(sea.Flagship) {
		sea.StampFlagship(c, c.CentredLeft(sea.Flagship), size.Y-2)
	}
	return p.Paint(c)
}

// titleArt draws the name above a ship at sea and a duel of cards.
func titleArt(p *layout.Page) draw.Block {
	size := p.TitleSize()
	c := draw.NewCanvas(size, draw.Navy)
	horizon := size.Y - 2 - int(p.Scale)
	sea.Night(c, horizon)

	title := draw.PixelLetters("WARROOM", true)
	corner := draw.Pt(c.CentredLeft(title), 1+int(p.Scale))
	layout.StampTitle(c, corner, title)

	sea.StampFlagship(c, corner.X+1, horizon)
	card, hand := draw.Pt(7, 5), draw.Pt(corner.X+title.Size().X-21, horizon-3)
	cards.Back(c, hand, card, draw.Plum)
	cards.Face(c, hand.Plus(4, 0), card, war.NewCard(war.King, war.Hearts))
	cards.Face(c, hand.Plus(12, 0), card, war.NewCard(war.Ace, war.Spades))
	return p.Paint(c)
}
