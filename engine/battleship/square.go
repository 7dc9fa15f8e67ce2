package battleship

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/warroom/engine/internal/grid"
)

// The dimensions of a sea.
const (
	Side    = grid.Side
	Squares = grid.Cells
)

// Square is a place on a sea, numbered by rows from A1 (0) to J10 (99).
type Square uint8

// At returns the square in a row and column, both counted from zero. One that
// lies off the sea is moved to the nearest edge.
func At(row, col int) Square {
	return Square(min(max(row, 0), Side-1)*Side + min(max(col, 0), Side-1))
}

// Row returns the square's row, from 0 for A.
func (s Square) Row() int { return int(s) / Side }

// Col returns the square's column, from 0 for column 1.
func (s Square) Col() int { return int(s) % Side }

// String returns the square's name, such as "B7".
func (s Square) String() string {
	return string(rune('A'+s.Row())) + strconv.Itoa(s.Col()+1)
}

var errNotASquare = errors.New("a square is a row A-J and a column 1-10, like B7")

// ParseSquare reads a square as people type it: "b7", "B 7", "b-7", "b07" and
// "7b" are all B7. The error says what is wrong in words meant for a player.
func ParseSquare(text string) (Square, error) {
	const gap = " -"
	text = strings.Trim(text, gap)
	if text == "" {
		return 0, errNotASquare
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
		return 0, fmt.Errorf("%c needs a column 1-10, like B7", row)
	case err != nil:
		return 0, errNotASquare
	case letter == 0:
		return 0, fmt.Errorf("%d needs a row A-J, like B7", col)
	case row >= 'A'+Side:
		return 0, fmt.Errorf("there is no row %c: rows run from A to J", row)
	case col < 1 || col > Side:
		return 0, fmt.Errorf("there is no column %d: columns run from 1 to 10", col)
	}
	return At(int(row-'A'), int(col)-1), nil
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
