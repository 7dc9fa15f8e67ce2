package screen

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/text/width"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/draw"
)

// maxTyped is far longer than any way of spelling a square.
const maxTyped = 12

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
// typing or pasting its name, such as "b7". Whatever may have been meant as a
// square is kept as text, so that the Enter after it cannot act on the cursor.
type SquareInput struct {
	text []rune
	// maybeRow is a letter that has just acted as a command. A digit straight
	// after shows that it was meant as a row.
	maybeRow []rune
}

// Text returns what has been typed so far.
func (in *SquareInput) Text() string { return string(in.text) }

// Captures reports whether a key is the input's rather than the app's: a paste
// or, while typing, Esc, a comma or a letter of another script.
func (in *SquareInput) Captures(press tea.KeyMsg) bool {
	r, _ := runeOf(press)
	return press.Paste || len(in.text) > 0 && (press.Type == tea.KeyEsc || r == ',' || r > unicode.MaxASCII)
}

// Preview returns the square typed so far if it is one, and otherwise cursor.
func (in *SquareInput) Preview(rules battleship.Rules, cursor battleship.Square) battleship.Square {
	if square, err := in.parse(rules); err == nil {
		return square
	}
	return cursor
}

// Update returns what msg does on a board with the given cursor. The keys of
// commands are left to the caller.
func (in *SquareInput) Update(
	msg tea.Msg, rules battleship.Rules, cursor battleship.Square, commands ...key.Binding,
) Gesture {
	press, isKey := msg.(tea.KeyMsg)
	pointer, _ := msg.(PointerMsg)
	down, right := Direction(msg)
	switch typing := len(in.text) > 0; {
	case isKey && in.edit(press, commands):
		return Gesture{Kind: Typing}
	case down != 0 || right != 0:
		in.text = nil
		return Gesture{Kind: Moved, Square: rules.At(cursor.Row()+down, cursor.Col()+right)}
	case Pressed(msg, KeySelect) && !typing:
		return Gesture{Kind: Chose, Square: cursor}
	case Pressed(msg, KeySelect):
		square, err := in.parse(rules)
		in.text = nil
		if err != nil {
			return Gesture{Kind: Mistyped, Err: err}
		}
		return Gesture{Kind: Chose, Square: square}
	case pointer.Kind == draw.OnSquare && Clicked(msg):
		in.text = nil
		return Gesture{Kind: Chose, Square: pointer.Square}
	case pointer.Kind == draw.OnSquare && !typing: // a nudge of the mouse must not wipe out typing
		return Gesture{Kind: Moved, Square: pointer.Square}
	default:
		return Gesture{}
	}
}

func (in *SquareInput) parse(rules battleship.Rules) (battleship.Square, error) {
	notLatin := func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) }
	if i := slices.IndexFunc(in.text, notLatin); i >= 0 {
		return 0, fmt.Errorf("the letter %c is not a Latin row letter: switch the keyboard, or use the arrows",
			in.text[i])
	}
	return rules.ParseSquare(string(in.text))
}

// edit changes the text, and reports whether the key was for it.
func (in *SquareInput) edit(press tea.KeyMsg, commands []key.Binding) bool {
	row, typing := in.maybeRow, len(in.text) > 0
	in.maybeRow = nil
	r, isRune := runeOf(press)
	down, right := Direction(press)
	moves := (down != 0 || right != 0) && r != 'H' && r != 'J' // those capitals are rows
	_, incomplete := battleship.ParseSquare(string(in.text))
	switch {
	case press.Paste:
		in.text = nil
		in.add([]rune(strings.TrimSpace(width.Fold.String(engine.PlainText(string(press.Runes)))))...)
	case typing && press.Type == tea.KeyBackspace:
		in.text = in.text[:len(in.text)-1]
	case typing && press.Type == tea.KeyEsc:
		in.text = nil
	case typing && press.Type == tea.KeySpace && incomplete != nil:
		in.add(' ')
	case !isRune:
		return false
	case !typing && unicode.IsLetter(r) && (moves || Pressed(press, commands...)):
		in.maybeRow = []rune{r}
		return false
	case typing && r <= unicode.MaxASCII && Pressed(press, commands...):
		return false
	case !typing && unicode.IsNumber(r):
		in.add(append(row, r)...)
	case typing, unicode.IsLetter(r):
		in.add(r) // also h, j, k or l: as a move, it would send the shot astray
	default:
		return false
	}
	return true
}

// add appends to the text. Text that is cut short ends in a mark, so that it
// cannot pass for a square.
func (in *SquareInput) add(runes ...rune) {
	in.text = append(in.text, runes...)
	if len(in.text) > maxTyped {
		in.text = append(in.text[:maxTyped-1], '…')
	}
}

// runeOf returns the printable character of a key, with full-width forms folded.
func runeOf(press tea.KeyMsg) (rune, bool) {
	if press.Type != tea.KeyRunes || press.Paste || len(press.Runes) != 1 || !unicode.IsGraphic(press.Runes[0]) {
		return 0, false
	}
	return []rune(width.Fold.String(string(press.Runes)))[0], true
}

// IsBoardKey reports whether msg is a key that aims: a move, or part of a square.
func IsBoardKey(msg tea.Msg) bool {
	press, _ := msg.(tea.KeyMsg)
	r, _ := runeOf(press)
	down, right := Direction(msg)
	return down != 0 || right != 0 || press.Paste || strings.ContainsRune("abcdefghij0123456789", unicode.ToLower(r))
}
