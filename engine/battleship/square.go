package battleship

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/warroom/engine/grid"
)

// The dimensions of a full sea, and the side of the smallest.
const (
	MinSide = grid.MinSide
	Side    = grid.Side
	Squares = grid.Cells
)

// Square is a place on a sea, numbered by rows from A1 (0) to J10 (99).
type Square uint8

// At returns the square in a row and column, both counted from zero. One that
// lies off the sea is moved to the nearest edge.
func At(row, col int) Square { return Rules{}.At(row, col) }

// At is like the function At, on the sea of the rules.
func (r Rules) At(row, col int) Square {
	last := r.Side() - 1
	return Square(min(max(row, 0), last)*Side + min(max(col, 0), last))
}

// Row returns the square's row, from 0 for A.
func (s Square) Row() int { return int(s) / Side }

// Col returns the square's column, from 0 for column 1.
func (s Square) Col() int { return int(s) % Side }

// String returns the square's name, such as "B7".
func (s Square) String() string {
	return string(rune('A'+s.Row())) + strconv.Itoa(s.Col()+1)
}

func (r Rules) lastRow() rune { return rune('A' + r.Side() - 1) }

// exampleSquare is the square that messages show.
func (r Rules) exampleSquare() Square { return r.At(1, 6) }

func (r Rules) errNotASquare() error {
	return fmt.Errorf("a square is a row A-%c and a column 1-%d, like %v", r.lastRow(), r.Side(), r.exampleSquare())
}

// ParseSquare reads a square as people type it: "b7", "B 7", "b-7", "b07" and
// "7b" are all B7. The error says what is wrong in words meant for a player.
func ParseSquare(text string) (Square, error) { return Rules{}.ParseSquare(text) }

// ParseSquare is like the function ParseSquare, on the sea of the rules.
func (r Rules) ParseSquare(text string) (Square, error) {
	const gap = " -"
	text = strings.Trim(text, gap)
	if text == "" {
		return 0, r.errNotASquare()
	}
	letter, digits := byte(0), text
	if last := len(text) - 1; isLetter(text[0]) {
		letter, digits = text[0], strings.TrimLeft(text[1:], gap)
	} else if isLetter(text[last]) {
		letter, digits = text[last], strings.TrimRight(text[:last], gap)
	}
	row := rune(letter &^ ('a' - 'A'))
	col, err := strconv.ParseUint(digits, 10, 32)
	switch {
	case digits == "":
		return 0, fmt.Errorf("%c needs a column 1-%d, like %v", row, r.Side(), r.exampleSquare())
	case err != nil:
		return 0, r.errNotASquare()
	case letter == 0:
		return 0, fmt.Errorf("%d needs a row A-%c, like %v", col, r.lastRow(), r.exampleSquare())
	case row > r.lastRow():
		return 0, fmt.Errorf("there is no row %c: rows run from A to %c", row, r.lastRow())
	case col < 1 || col > uint64(r.Side()):
		return 0, fmt.Errorf("there is no column %d: columns run from 1 to %d", col, r.Side())
	}
	return At(int(row-'A'), int(col)-1), nil
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func (r Rules) onSea(s Square) bool { return max(s.Row(), s.Col()) < r.Side() }
