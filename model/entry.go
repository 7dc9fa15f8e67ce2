package model

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
)

// maxEntry is longer than any way of spelling a square.
const maxEntry = 6

// entry is a square being typed, such as "b7".
type entry struct {
	text string
	// maybeRow is an h or j that has just moved the cursor, or a letter that did
	// nothing. A digit straight after shows that it was meant as a row.
	maybeRow string
}

func (e *entry) active() bool { return e.text != "" }

// square returns the square typed so far, or says what is wrong with it.
func (e *entry) square() (battleship.Square, error) { return battleship.ParseSquare(e.text) }

func (e *entry) complete() bool {
	_, err := e.square()
	return err == nil
}

// take edits the entry, and reports whether the key was for it.
func (e *entry) take(press tea.KeyMsg) bool {
	row, name := e.maybeRow, press.String()
	e.maybeRow = ""
	among := func(letters string) bool { return len(name) == 1 && strings.Contains(letters, name) }
	const digits, rows = "0123456789", "abcdefgiABCDEFGHIJ"
	switch {
	case !e.active() && among(digits):
		e.text = row + name
	case !e.active() && among("hjmnoptvwxyz"):
		e.maybeRow = name
		return false
	case among(rows), e.active() && among(digits+"hjklKL-"), e.active() && name == " " && !e.complete():
		// A k or l is text too: as a move, it would send the shot astray.
		e.text = (e.text + name)[:min(len(e.text)+1, maxEntry)]
	case e.active() && press.Type == tea.KeyBackspace:
		e.text = e.text[:len(e.text)-1]
	case e.active() && press.Type == tea.KeyEsc:
		e.text = ""
	default:
		return false
	}
	return true
}
