//go:build unix

package terminal

import (
	"errors"
	"io"
	"os"
	"time"

	"github.com/charmbracelet/x/term"
	"golang.org/x/sys/unix"
)

// CanSuspend reports whether a shell with job control stands behind this
// process. Without one the process group is the session's own, the kernel
// ignores the stop signal, and Bubble Tea would wait for ever to be continued.
func CanSuspend() bool {
	session, err := unix.Getsid(0)
	group, groupErr := unix.Getpgid(0)
	return err == nil && groupErr == nil && session != group
}

// keyboard decodes reads from a terminal. Bubble Tea still sees a file, which it
// needs for raw mode and for interrupting a read.
func keyboard(file *os.File) io.Reader {
	return decodedFile{file, &sequenceReader{source: pollable{file}}}
}

type decodedFile struct {
	*os.File
	*sequenceReader
}

// Read ends the program once the terminal is gone. If hang-ups are ignored,
// nothing else would, and it would hold its game for ever.
func (f decodedFile) Read(p []byte) (int, error) {
	n, err := f.sequenceReader.Read(p)
	if errors.Is(err, io.EOF) {
		f.program.stop(nil)
	}
	return n, err
}

type pollable struct{ *os.File }

// ready uses select because poll does not work on macOS terminals.
func (f pollable) ready(timeout time.Duration) bool {
	for {
		var files unix.FdSet
		fd := int(f.Fd())
		files.Set(fd)
		limit := unix.NsecToTimeval(timeout.Nanoseconds())
		if n, err := unix.Select(fd+1, &files, nil, nil, &limit); !errors.Is(err, unix.EINTR) {
			return err == nil && n > 0
		}
	}
}

// discardInput drops whatever is waiting to be read from the terminal.
func discardInput(file *os.File) {
	state, err := term.MakeRaw(file.Fd()) // in line mode, half a line is not readable
	if err != nil {
		return
	}
	if (pollable{file}).ready(0) {
		_, _ = file.Read(make([]byte, 4096))
	}
	_ = term.Restore(file.Fd(), state)
}
