package views

import (
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/views/internal/draw"
)

// formPicture heads a form with its title and, for a game, a picture of it. Its
// size depends on the window alone, so that no choice moves the rows below it.
func (p Page) formPicture(title string) draw.Block {
	if p.area().Y < layoutSizes[normal].Y {
		return draw.Block{}
	}
	size := draw.Pt(p.formWidth()+2+2*p.panelMargin(), [...]int{normal: 5, large: 11, huge: 13}[p.scale()])
	letters := p.theme().lettering(title, p.scale() > normal)
	switch {
	case title == "BATTLESHIP":
		return p.theme().paint(seaHeading(letters, size))
	case title == "WAR":
		return p.theme().paint(feltHeading(letters, size))
	case p.scale() == normal:
		return draw.Block{}
	}
	c := draw.NewCanvas(draw.Pt(size.X, len(letters)+2), deep)
	stampSunset(c, draw.Pt((size.X-letters.Size().X)/2, 1), letters)
	return p.theme().paint(c)
}

// seaHeading draws letters above a ship or beside one, or else the ship alone.
func seaHeading(letters draw.Sprite, size draw.Point) draw.Canvas {
	const length, gap = 16, 5
	c, horizon := draw.NewCanvas(size, deep), size.Y-2-size.Y/12
	nightSea(c, horizon)
	corner, both := draw.Pt((size.X-letters.Size().X)/2, 1), letters.Size().X+gap+length
	above := horizon >= len(letters)+len(flagship)
	if !above && both < size.X {
		corner.X = (size.X - both) / 2
		shipProfile(c, draw.Pt(corner.X+both-length, horizon-2), battleship.Class{Size: 4}, length, steel)
	} else {
		stampShip(c, draw.Pt((size.X-flagship.Size().X)/2, horizon+1-len(flagship)), flagship)
	}
	if above || both < size.X {
		c.Fill(corner, letters.Size(), ' ', none, deep)
		stampSunset(c, corner, letters)
	}
	return c
}

// feltHeading draws letters between two cards and, if there is room, their piles.
func feltHeading(letters draw.Sprite, size draw.Point) draw.Canvas {
	const gap = 2
	c, card := draw.NewCanvas(size, felt), draw.Pt(7, 5)
	if size.Y > card.Y {
		card = draw.Pt(13, 11)
	}
	corner := draw.Pt((size.X-letters.Size().X)/2, (size.Y-len(letters))/2)
	stampSunset(c, corner, letters)
	left := draw.Pt(max(corner.X-card.X-2*gap, 1), (size.Y-card.Y)/2)
	right := draw.Pt(size.X-left.X-card.X, left.Y)
	if left.X > card.X+gap {
		cardBack(c, left.Plus(-card.X-gap, 0), card, cobalt)
		cardBack(c, right.Plus(card.X+gap, 0), card, plum)
	}
	cardFace(c, left, card, war.NewCard(war.King, war.Hearts))
	cardFace(c, right, card, war.NewCard(war.Ace, war.Spades))
	return c
}
