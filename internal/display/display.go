// Package display is what a model may ask of a terminal beyond showing text.
// It imports nothing, so that both models and the terminal can use it.
package display

// State is everything that a terminal should show at one moment.
type State struct {
	Text string
	// CursorX and CursorY are the cell in focus, counted from zero. The cursor
	// waits there, hidden, for magnifiers and screen readers to follow.
	CursorX, CursorY int
	// Mouse says whether the terminal should report the mouse.
	Mouse bool
	// Title is the window's title. An empty one leaves the user's own.
	Title string
}

// Model is a Bubble Tea model whose Display is called in place of its View.
type Model interface{ Display() State }

// Bell is a message that rings the terminal's bell.
type Bell struct{}

// Copy is a message that offers text to the terminal's clipboard (OSC 52).
type Copy struct{ Text string }

// Glyphs names the set of characters that frames are drawn with.
type Glyphs string

// The sets of glyphs, largest first.
const (
	Unicode     Glyphs = "unicode"
	CodePage437 Glyphs = "cp437" // what the font of the Linux console holds
	ASCII       Glyphs = "ascii"
)
