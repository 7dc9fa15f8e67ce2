// Package cards draws War: the cards, the table that they lie on and the graph of the lead.
package cards

import (
	"math"

	"example.com/warroom/engine/war"
	"example.com/warroom/views/draw"
)

// pipPlaces lays out the pips of 2 to 10 on a grid three wide and seven high.
var pipPlaces = map[war.Rank][]draw.Point{
	2:  {draw.Pt(1, 0), draw.Pt(1, 6)},
	3:  {draw.Pt(1, 0), draw.Pt(1, 3), draw.Pt(1, 6)},
	4:  {draw.Pt(0, 0), draw.Pt(2, 0), draw.Pt(0, 6), draw.Pt(2, 6)},
	5:  {draw.Pt(0, 0), draw.Pt(2, 0), draw.Pt(1, 3), draw.Pt(0, 6), draw.Pt(2, 6)},
	6:  {draw.Pt(0, 0), draw.Pt(2, 0), draw.Pt(0, 3), draw.Pt(2, 3), draw.Pt(0, 6), draw.Pt(2, 6)},
	7:  {draw.Pt(0, 0), draw.Pt(2, 0), draw.Pt(1, 1), draw.Pt(0, 3), draw.Pt(2, 3), draw.Pt(0, 6), draw.Pt(2, 6)},
	8:  {draw.Pt(0, 0), draw.Pt(2, 0), draw.Pt(1, 1), draw.Pt(0, 3), draw.Pt(2, 3), draw.Pt(1, 5), draw.Pt(0, 6), draw.Pt(2, 6)},
	9:  {draw.Pt(0, 0), draw.Pt(2, 0), draw.Pt(0, 2), draw.Pt(2, 2), draw.Pt(1, 3), draw.Pt(0, 4), draw.Pt(2, 4), draw.Pt(0, 6), draw.Pt(2, 6)},
	10: {draw.Pt(0, 0), draw.Pt(2, 0), draw.Pt(1, 1), draw.Pt(0, 2), draw.Pt(2, 2), draw.Pt(0, 4), draw.Pt(2, 4), draw.Pt(1, 5), draw.Pt(0, 6), draw.Pt(2, 6)},
}

// courtArt is the picture on a large court card, and aceArt on a large ace.
var (
	courtArt = map[war.Rank]draw.Sprite{
		war.Jack:  {" ▄▄▄▄▞ ", "▐█████▌", " │· ·│ ", " ╰───╯ ", "▟█▙ ▟█▙"},
		war.Queen: {"● ● ● ●", "▐█████▌", "(│· ·│)", "(╰─○─╯)", " ▟█ █▙ "},
		war.King:  {"▙ ▟█▙ ▟", "███████", " │· ·│ ", " ╰▓▓▓╯ ", "▟██ ██▙"},
	}
	aceArt = [...]draw.Sprite{
		war.Spades:   {"  ▄█▄  ", "▄█████▄", "███████", " ▀ █ ▀ ", "  ▀▀▀  "},
		war.Hearts:   {" ▄▄ ▄▄ ", "███████", "▀█████▀", "  ▀█▀  ", "       "},
		war.Diamonds: {"   ▄   ", " ▄███▄ ", "▀█████▀", "  ▀█▀  ", "       "},
		war.Clubs:    {"  ▄█▄  ", " ▄▀█▀▄ ", "███████", " ▀ █ ▀ ", "  ▀▀▀  "},
	}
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

// Face draws as much of a card as its size has room for.
func Face(c draw.Canvas, at, size draw.Point, card war.Card) {
	const pipsHeight, pipsWidth = 11, 13
	c.Fill(at, size, ' ', draw.None, draw.Ivory)
	c.Outline(at, size, draw.Steel, draw.Ivory)
	if size.X < 5 {
		return
	}
	rank, suit, fg := card.Rank().Symbol(), suitGlyph(card), suitColour(card)
	c.Stamp(at.Plus(1, 1), draw.Sprite{rank}, fg)
	c.Stamp(at.Plus(size.X-1-len(rank), size.Y-2), draw.Sprite{rank}, fg)
	centre := at.Plus(size.X/2, size.Y/2)
	large := size.Y >= pipsHeight && size.X >= pipsWidth
	if large { // beside the rank, where it is not counted as a pip
		c.Set(at.Plus(1+len(rank), 1), suit, fg, draw.None)
		c.Set(at.Plus(size.X-2-len(rank), size.Y-2), suit, fg, draw.None)
	}
	switch {
	case !large:
		c.Set(centre, suit, fg, draw.None)
	case card.Rank() == war.Ace:
		c.StampCentred(at, size, aceArt[card.Suit()], fg)
	case card.Rank() >= war.Jack:
		c.StampCentred(at, size, courtArt[card.Rank()], fg)
		c.Set(centre.Plus(0, 2), suit, fg, draw.None)
	default:
		across, down := size.X/5, float64(size.Y-5)/6
		for _, pip := range pipPlaces[card.Rank()] {
			c.Set(centre.Plus((pip.X-1)*across, int(math.Round(float64(pip.Y-3)*down))), suit, fg, draw.None)
		}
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

// boldSize is the size of a card that is filled by its rank and its suit.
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
	rank := rankPixels[card.Rank()]
	if ascii { // a pixel takes a whole row, which leaves none for the suit
		c.StampCentred(at, size, rank, fg)
		return
	}
	c.StampCentred(at.Plus(0, 1), draw.Pt(size.X, 4), draw.InHalfBlocks(rank), fg)
	c.StampCentred(at.Plus(0, 5), draw.Pt(size.X, 3), draw.InHalfBlocks(suitPixels[card.Suit()]), fg)
}
