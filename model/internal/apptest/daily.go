package apptest

import (
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/daily"
)

// DailyToday is the date on the fake clock.
const DailyToday daily.Date = "2026-03-14"

// DailySquares returns the squares of a day's fleet.
func DailySquares(date daily.Date) (squares []battleship.Square) {
	for _, ship := range daily.Fleet(date) {
		squares = append(squares, ship.Squares()...)
	}
	return squares
}

// FireAt fires at each square in turn.
func (p *Player) FireAt(squares []battleship.Square) {
	for _, square := range squares {
		p.Press(square.String() + " enter")
	}
}

// SinkDaily sinks today's fleet without a miss.
func (p *Player) SinkDaily() {
	p.FireAt(DailySquares(DailyToday))
	p.Press(". .")
}
