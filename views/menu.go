package views

import (
	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/war"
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
	t := p.Theme
	var rows []block
	for i, item := range menu.Items {
		label, detail := padded(item.Label, labelWidth-2), padded(item.Detail, detailWidth)
		line := "   " + label + " " + t.faint.draw(detail)
		if i == menu.Selected {
			line = t.button.draw(" ▸ "+label) + " " + detail
		}
		if i > 0 && p.scale() > compact {
			rows = append(rows, blank)
		}
		rows = append(rows, text(line).leadsTo(Target{Kind: OnItem, Item: i}))
	}
	return p.compose("WARROOM", "Battleship and War", "", stack(lipgloss.Center, p.titleArt(), blank, stack(lipgloss.Left, rows...)))
}

var flagship = sprite{
	"              ▗▖ │                  ",
	"      ──▄▄▄ ▗▄██▄█▄▖ █ ▄▄▄──        ",
	"  ▄▄▄▄▄▄███▄████████▄█▄███▄▄▄▄▄▄▄▄▄▖",
	"  ▝█████●███●███●███●███●████████▀  ",
}

// titleArt draws the name above a ship at sea and a duel of cards.
func (p Page) titleArt() block {
	size := [...]point{compact: {76, 12}, roomy: {100, 16}, grand: {124, 20}}[p.scale()]
	c := newCanvas(size, deep)
	horizon := size.y - 2 - int(p.scale())
	c.fill(point{0, horizon + 1}, point{size.x, size.y}, ' ', none, cobalt)
	for i := range size.x / 5 {
		c.set(point{i * 37 % size.x, i * 5 % (horizon - 1)}, '·', ripple, none)
		c.set(point{i*5 + i%3, horizon + 1 + i%(size.y-horizon-1)}, '≈', mist, none)
	}

	title := pixelLetters("WARROOM", true)
	corner := point{(size.x - title.size().x) / 2, 1 + int(p.scale())}
	c.fill(corner, title.size(), ' ', none, deep)
	c.stampSunset(corner, title)

	c.stampShip(point{corner.x + 1, horizon - len(flagship) + 1}, flagship, steel, slate)
	card, hand := point{7, 5}, point{corner.x + title.size().x - 21, horizon - 3}
	c.cardBack(hand, card, plum)
	c.cardFace(hand.plus(4, 0), card, war.NewCard(war.King, war.Hearts))
	c.cardFace(hand.plus(12, 0), card, war.NewCard(war.Ace, war.Spades))
	return p.Theme.paint(c)
}
