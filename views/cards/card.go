// Package cards draws War: the cards, the table that they lie on and the graph of the lead.
package cards

import (
	"example.com/warroom/engine/war"
	"example.com/warroom/views/draw"
)

// kingArt and aceArt are the pictures on the two large cards of the title screens.
var (
	kingArt = draw.Sprite{"▙ ▟█▙ ▟", "███████", " │· ·│ ", " ╰▓▓▓╯ ", "▟██ ██▙"}
	aceArt  = draw.Sprite{"  ▄█▄  ", "▄█████▄", "███████", " ▀ █ ▀ ", "  ▀▀▀  "}
)

// Back draws a card face down, with a lattice of stars.
func Back(c draw.Canvas, at, size draw.Point, bg draw.Colour) {
	c.Fill(at, size, ' ', draw.None, bg)
	for y := 1; y < size.Y-1; y++ {
		for x := 2; x < size.X-2; x++ {
			if (x-size.X/2+2*(y-size.Y/2))%4 == 0 {
				c.Set(at.Plus(x, y), '✦', draw.Mist, draw.None)
			}
		}
	}
	c.Outline(at, size, draw.Mist, bg)
}

// Face draws a small card or, for a title screen, a large King or Ace of spades.
func Face(c draw.Canvas, at, size draw.Point, card war.Card) {
	const pictureHeight, pictureWidth = 11, 13
	c.Fill(at, size, ' ', draw.None, draw.Ivory)
	c.Outline(at, size, draw.Steel, draw.Ivory)
	if size.X < 5 {
		return
	}
	rank, suit, fg := card.Rank().Symbol(), suitGlyph(card), suitColour(card)
	c.Stamp(at.Plus(1, 1), draw.Sprite{rank}, fg)
	c.Stamp(at.Plus(size.X-1-len(rank), size.Y-2), draw.Sprite{rank}, fg)
	centre := at.Plus(size.X/2, size.Y/2)
	large := size.Y >= pictureHeight && size.X >= pictureWidth
	if large {
		c.Set(at.Plus(1+len(rank), 1), suit, fg, draw.None)
		c.Set(at.Plus(size.X-2-len(rank), size.Y-2), suit, fg, draw.None)
	}
	switch {
	case !large:
		c.Set(centre, suit, fg, draw.None)
	case card.Rank() == war.Ace:
		c.StampCentred(at, size, aceArt, fg)
	default:
		c.StampCentred(at, size, kingArt, fg)
		c.Set(centre.Plus(0, 2), suit, fg, draw.None)
	}
}

// suitColour returns red or black.
func suitColour(card war.Card) draw.Colour {
	if card.Suit() == war.Hearts || card.Suit() == war.Diamonds {
		return draw.Crimson
	}
	return draw.Coal
}

func suitGlyph(card war.Card) rune { return []rune("♠♥♦♣")[card.Suit()] }

// shortName returns a card's short name, such as "10♥".
func shortName(card war.Card) draw.Sprite {
	return draw.Sprite{card.Rank().Symbol() + string(suitGlyph(card))}
}

// smallSize is the size of a card that shows only its short name.
var smallSize = draw.Pt(5, 3)

func smallFace(c draw.Canvas, at, size draw.Point, card war.Card) {
	c.Fill(at, size, ' ', draw.None, draw.Ivory)
	if size.Y > 1 {
		c.Outline(at, size, draw.Steel, draw.Ivory)
	}
	c.StampCentred(at, size, shortName(card), suitColour(card))
}

// boldSize is the least size of a card that is filled by its rank and its suit.
var boldSize = draw.Pt(11, 9)

// rankPixels and suitPixels are the pictures on a bold card, one string a row.
var (
	rankPixels = map[war.Rank]draw.Sprite{
		2:         {" ##### ", "##   ##", "    ###", "  #### ", " ####  ", "###    ", "#######"},
		3:         {"###### ", "     ##", "     ##", "  #### ", "     ##", "     ##", "###### "},
		4:         {"   ### ", "  #### ", " ## ## ", "##  ## ", "#######", "    ## ", "    ## "},
		5:         {"#######", "##     ", "###### ", "     ##", "     ##", "##   ##", " ##### "},
		6:         {"  #### ", " ##    ", "##     ", "###### ", "##   ##", "##   ##", " ##### "},
		7:         {"#######", "     ##", "    ## ", "   ##  ", "  ##   ", "  ##   ", "  ##   "},
		8:         {" ##### ", "##   ##", "##   ##", " ##### ", "##   ##", "##   ##", " ##### "},
		9:         {" ##### ", "##   ##", "##   ##", " ######", "     ##", "    ## ", " ####  "},
		10:        {"##  #### ", "## ##  ##", "## ##  ##", "## ##  ##", "## ##  ##", "## ##  ##", "##  #### "},
		war.Jack:  {"   ####", "     ##", "     ##", "     ##", "##   ##", "##   ##", " ##### "},
		war.Queen: {" ##### ", "##   ##", "##   ##", "##   ##", "## ####", "##  ## ", " #### #"},
		war.King:  {"##   ##", "##  ## ", "## ##  ", "####   ", "## ##  ", "##  ## ", "##   ##"},
		war.Ace:   {"  ###  ", " ## ## ", "##   ##", "##   ##", "#######", "##   ##", "##   ##"},
	}
	suitPixels = [...]draw.Sprite{
		war.Spades:   {"   #   ", "  ###  ", " ##### ", "#######", "## # ##", "  ###  "},
		war.Hearts:   {" ## ## ", "#######", "#######", " ##### ", "  ###  ", "   #   "},
		war.Diamonds: {"   #   ", "  ###  ", " ##### ", " ##### ", "  ###  ", "   #   "},
		war.Clubs:    {"  ###  ", "  ###  ", "## # ##", "#######", "## # ##", "  ###  "},
	}
)

// boldFace draws a card that can be read from across a room. Its name is on
// two corners too, which show when it lies under others.
func boldFace(c draw.Canvas, at, size draw.Point, card war.Card, ascii bool) {
	fg, label := suitColour(card), shortName(card)
	c.Fill(at, size, ' ', draw.None, draw.Ivory)
	c.Outline(at, size, fg, draw.Ivory)
	if size.X < boldSize.X-2 {
		return
	}
	c.Stamp(at.Plus(1, 0), label, fg)
	c.Stamp(at.Plus(size.X-1-label.Size().X, size.Y-1), draw.Sprite{string(suitGlyph(card)) + card.Rank().Symbol()}, fg)
	rank, suit := draw.InHalfBlocks(rankPixels[card.Rank()]), draw.InHalfBlocks(suitPixels[card.Suit()])
	switch {
	case size.Y >= doubleRankHeight:
		rank = draw.InFullBlocks(rankPixels[card.Rank()])
	case ascii: // a pixel takes a whole row, which leaves none for the suit
		rank, suit = rankPixels[card.Rank()], nil
	}
	if rank.Size().X > size.X-2 { // the card is turning
		return
	}
	top := (size.Y - len(rank) - len(suit)) / 2
	c.StampCentred(at.Plus(0, top), draw.Pt(size.X, len(rank)), rank, fg)
	if !ascii {
		c.StampCentred(at.Plus(0, top+len(rank)), draw.Pt(size.X, len(suit)), suit, fg)
	}
}

// doubleRankHeight is the height of a card whose rank is twice as large.
const doubleRankHeight = 15
