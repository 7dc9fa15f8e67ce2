package views

import (
	"example.com/warroom/engine/war"
	"example.com/warroom/views/internal/draw"
)

// boldCardSize is the size of a card that is filled by its rank and its suit.
var boldCardSize = draw.Pt(11, 9)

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

// boldCardFace draws a card that can be read from across a room. Its name is on
// two corners too, which show when it lies under others.
func boldCardFace(c draw.Canvas, at, size draw.Point, card war.Card, ascii bool) {
	fg, label := suitColour(card), cardLabel(card)
	c.Fill(at, size, ' ', none, ivory)
	c.Outline(at, size, fg, ivory)
	if size.X < boldCardSize.X-2 {
		return
	}
	c.Stamp(at.Plus(1, 0), label, fg)
	c.Stamp(at.Plus(size.X-1-label.Size().X, size.Y-1), draw.Sprite{string(suitGlyph(card)) + card.Rank().Symbol()}, fg)
	rank := rankPixels[card.Rank()]
	if ascii { // a pixel takes a whole row, which leaves none for the suit
		c.StampCentred(at, size, rank, fg)
		return
	}
	c.StampCentred(at.Plus(0, 1), draw.Pt(size.X, 4), inHalfBlocks(rank), fg)
	c.StampCentred(at.Plus(0, 5), draw.Pt(size.X, 3), inHalfBlocks(suitPixels[card.Suit()]), fg)
}

// inHalfBlocks packs two rows of pixels into each row of a sprite.
func inHalfBlocks(pixels draw.Sprite) draw.Sprite {
	var rows draw.Sprite
	for y := 0; y < len(pixels); y += 2 {
		row := make([]rune, len(pixels[y]))
		for x := range row {
			row[x] = halfBlock(pixels[y][x] != ' ', y+1 < len(pixels) && pixels[y+1][x] != ' ')
		}
		rows = append(rows, string(row))
	}
	return rows
}

// halfBlock returns the glyph that fills the upper half of a cell, the lower, both or neither.
func halfBlock(upper, lower bool) rune {
	switch {
	case upper && lower:
		return '█'
	case upper:
		return '▀'
	case lower:
		return '▄'
	default:
		return ' '
	}
}
