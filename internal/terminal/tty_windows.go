package terminal

import (
	"io"
	"os"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"
)

// CanSuspend reports false: Windows has no job control.
func CanSuspend() bool { return false }

// keyboard has nothing to decode: the console delivers whole events, not bytes.
func keyboard(file *os.File) io.Reader { return console{file} }

type console struct{ *os.File }

func (console) connect(p *program) {
	tea.WithFilter(measuring(func() (int, int, error) { return term.GetSize(os.Stdout.Fd()) }))(p.Program)
}

// discardInput has nothing to do: a shell ignores the console's mouse events.
func discardInput(*os.File) {}

// EditLines returns the console as it is, since that edits lines itself.
func EditLines() (lines io.ReadWriter, restore func()) {
	return standardStreams{os.Stdin, os.Stdout}, func() {}
}
