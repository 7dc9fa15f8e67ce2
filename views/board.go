package views

import (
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

// board draws a whole board.
func (p Page) board(b Board, art *squareArt, edge boardEdge) draw.Block {
	s := p.drawSea(b, art)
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
