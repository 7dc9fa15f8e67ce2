package terminal

import (
	"errors"
	"io"
	"math"

	"golang.org/x/term"
)

type standardStreams struct {
	io.Reader
	io.Writer
}

// LineEditor lets a person correct a line before plain mode reads it. Reading gives
// whole lines, and what is written leaves the line that is being typed intact.
type LineEditor struct {
	*io.PipeReader
	*term.Terminal
}

// NewLineEditor edits the lines of a terminal that is in raw mode, until it is closed.
// It reads at most one line ahead.
func NewLineEditor(terminal io.ReadWriter) LineEditor {
	lines, typed := io.Pipe()
	editor := term.NewTerminal(terminal, "")
	_ = editor.SetSize(math.MaxInt16, 1) // the terminal itself wraps a long line
	go func() {
		defer func() { _ = typed.Close() }()
		for {
			line, err := editor.ReadLine()
			if err != nil && !errors.Is(err, term.ErrPasteIndicator) {
				return
			}
			if _, err := io.WriteString(typed, line+"\n"); err != nil {
				return
			}
		}
	}()
	return LineEditor{lines, editor}
}
