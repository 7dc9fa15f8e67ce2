package widget

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/views"
)

// maxTyped is longer than any way of spelling a square.
const maxTyped = 6

// GestureKind says what a key or the mouse did on a board.
type GestureKind uint8

// The kinds of gesture.
const (
	NoGesture GestureKind = iota // the message was not for the board
	Typing                       // it changed the square being typed
	Moved                        // it moved the cursor to Square
	Chose                        // it chose Square, by Enter, Space or a click
	Mistyped                     // it ended text that is not a square; Err says why
)

// Gesture is what a key or the mouse did on a board.
type Gesture struct {
	Kind   GestureKind
	Square battleship.Square
	Err    error
}

// SquareInput reads the three ways to pick a square: arrows, the mouse, and
// typing its name, such as "b7".
type SquareInput struct {
	text string
	// maybeRow is an h or j that has just moved the cursor, or a letter that did
	// nothing. A digit straight after shows that it was meant as a row.
	maybeRow string
}

// Text returns what has been typed so far.
func (in *SquareInput) Text() string { return in.text }

// Captures reports whether the key is an Esc that cancels the typing.
func (in *SquareInput) Captures(press tea.KeyMsg) bool {
	return in.text != "" && press.Type == tea.KeyEsc
}

// Preview returns the square typed so far if it is one, and otherwise cursor.
func (in *SquareInput) Preview(cursor battleship.Square) battleship.Square {
	if square, err := battleship.ParseSquare(in.text); err == nil {
		return square
	}
	return cursor
}

// Update returns what msg does on a board with the given cursor.
func (in *SquareInput) Update(msg tea.Msg, cursor battleship.Square) Gesture {
	press, isKey := msg.(tea.KeyMsg)
	pointer, _ := msg.(screen.PointerMsg)
	down, right := screen.Direction(msg)
	typed := in.text
	switch {
	case isKey && in.edit(press):
		return Gesture{Kind: Typing}
	case down != 0 || right != 0:
		in.text = ""
		return Gesture{Kind: Moved, Square: battleship.At(cursor.Row()+down, cursor.Col()+right)}
	case screen.Pressed(msg, screen.KeySelect) && typed == "":
		return Gesture{Kind: Chose, Square: cursor}
	case screen.Pressed(msg, screen.KeySelect):
		in.text = ""
		square, err := battleship.ParseSquare(typed)
		if err != nil {
			return Gesture{Kind: Mistyped, Err: err}
		}
		return Gesture{Kind: Chose, Square: square}
	case pointer.Kind == views.OnSquare && screen.Clicked(msg):
		in.text = ""
		return Gesture{Kind: Chose, Square: pointer.Square}
	case pointer.Kind == views.OnSquare && typed == "": // a nudge of the mouse must not wipe out typing
		return Gesture{Kind: Moved, Square: pointer.Square}
	default:
		return Gesture{}
	}
}

// edit changes the text, and reports whether the key was for it.
func (in *SquareInput) edit(press tea.KeyMsg) bool {
	row, name, typing := in.maybeRow, press.String(), in.text != ""
	in.maybeRow = ""
	among := func(letters string) bool { return len(name) == 1 && strings.Contains(letters, name) }
	_, incomplete := battleship.ParseSquare(in.text)
	const digits, rows = "0123456789", "abcdefgiABCDEFGHIJ"
	switch {
	case !typing && among(digits):
		in.text = row + name
	case !typing && among("hjmnoptvwxyz"):
		in.maybeRow = name
		return false
	case among(rows), typing && among(digits+"hjklKL-"), typing && name == " " && incomplete != nil:
		// A k or l is text too: as a move, it would send the shot astray.
		in.text = (in.text + name)[:min(len(in.text)+1, maxTyped)]
	case typing && press.Type == tea.KeyBackspace:
		in.text = in.text[:len(in.text)-1]
	case typing && press.Type == tea.KeyEsc:
		in.text = ""
	default:
		return false
	}
	return true
}
