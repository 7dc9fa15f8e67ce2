package terminal

import (
	"io"
	"os"
)

// CanSuspend reports false: Windows has no job control.
func CanSuspend() bool { return false }

// keyboard has nothing to mend: the console delivers whole events, not bytes.
func keyboard(file *os.File) io.Reader { return file }

// discardInput has nothing to do: a shell ignores the console's mouse events.
func discardInput(*os.File) {}
