// Package engine holds what both games share: seats, names, outcomes and
// random streams. The rules themselves are in the packages below it.
//
// Nothing under engine touches a terminal, the clock, the disk or a global
// random source, so every game can be replayed and simulated exactly.
package engine

// Seat is one of the two places at a game. It indexes any [2]T.
type Seat uint8

// The two seats.
const (
	One Seat = iota
	Two
)

// Seats lists both seats, for ranging over.
func Seats() [2]Seat { return [2]Seat{One, Two} }

// Other returns the opposite seat.
func (s Seat) Other() Seat { return s ^ 1 }

// Outcome says how a game stands. The zero value is a game still in play.
type Outcome uint8

// The outcomes of a game.
const (
	Undecided Outcome = iota
	OneWins
	TwoWins
	Draw
)

// WinFor returns the outcome in which seat has won.
func WinFor(seat Seat) Outcome { return OneWins + Outcome(seat) }

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o != Undecided }

// Winner returns the winning seat, if there is one.
func (o Outcome) Winner() (Seat, bool) {
	if o != OneWins && o != TwoWins {
		return One, false
	}
	return Seat(o - OneWins), true
}

// Score counts the games that each seat has won in a row of rematches.
type Score [2]int

// After returns the score once a game with the given outcome is counted.
func (s Score) After(outcome Outcome) Score {
	if winner, ok := outcome.Winner(); ok {
		s[winner]++
	}
	return s
}
