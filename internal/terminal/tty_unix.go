//go:build unix

package terminal

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"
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

// connect makes a stop signal from outside act as Ctrl+Z does, which gives the terminal back first.
func (f decodedFile) connect(p *program) {
	f.sequenceReader.connect(p)
	if !CanSuspend() {
		return
	}
	var released atomic.Bool // Bubble Tea has given the terminal back, so the next signal is its own
	tea.WithFilter(func(_ tea.Model, msg tea.Msg) tea.Msg {
		if msg == tea.Suspend() {
			released.Store(true)
		}
		return msg
	})(p.Program)
	stops := make(chan os.Signal, 1)
	signal.Notify(stops, unix.SIGTSTP)
	go func() {
		for range stops {
			if released.Swap(false) || p.ctx.Err() != nil {
				_ = unix.Kill(unix.Getpid(), unix.SIGSTOP) // Go never restores the default action of SIGTSTP
			} else {
				p.Send(tea.KeyMsg{Type: tea.KeyCtrlZ})
			}
		}
	}()
}

// EditLines returns this process's terminal with a line editor, and a function that restores it.
func EditLines() (lines io.ReadWriter, restore func()) {
	lines = standardStreams{os.Stdin, os.Stdout}
	usual, err := term.MakeRaw(os.Stdin.Fd())
	if err != nil {
		return lines, func() {}
	}
	editing, _ := term.GetState(os.Stdin.Fd()) // it has just been set
	editing.Lflag |= unix.ISIG                 // so that Ctrl+C acts at once, whatever has been typed ahead
	set := func(state *term.State) { _ = term.Restore(os.Stdin.Fd(), state) }
	set(editing)
	signals := make(chan os.Signal, 1)
	if CanSuspend() {
		signal.Notify(signals, unix.SIGTSTP, unix.SIGCONT)
	}
	go func() {
		for received := range signals {
			if received == unix.SIGCONT {
				set(editing)
				continue
			}
			set(usual)
			_ = unix.Kill(unix.Getpid(), unix.SIGSTOP)
		}
	}()
	return NewLineEditor(lines), func() {
		signal.Stop(signals)
		close(signals)
		set(usual)
	}
}
