package terminal

import (
	"bytes"
	"context"
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// The largest window that a remote terminal may claim to have. Without a
// limit, a guest could make every frame as costly as they liked.
const maxWidth, maxHeight = 500, 200

// Guest is a connection that knows more about its far end. RunRemote skips
// frames while a Guest is behind.
type Guest interface {
	// Getenv looks up a variable of the guest's terminal.
	Getenv(name string) string
	// RoundTrip returns once the guest has received all that was written
	// before the call, or is gone.
	RoundTrip()
}

// Size is the size of a remote window, in cells.
type Size = struct{ Width, Height int }

// RunRemote is Run for a terminal at the far end of conn. It ends when the model
// quits, conn ends or ctx is done. The first of sizes must be there already.
// The caller must close conn afterwards, to end the last read.
func RunRemote(ctx context.Context, model tea.Model, conn io.ReadWriter, sizes <-chan Size) error {
	input := &stream{chunks: make(chan []byte)}
	p := newProgram(ctx, model, &sequenceReader{source: input}, conn)
	p.adapter.remote = true
	p.stop.start(func() {
		defer close(input.chunks)
		input.pump(p.ctx, conn)
		p.stop(nil)
	})
	capped := func(size Size) tea.WindowSizeMsg {
		return windowSize(min(size.Width, maxWidth), min(size.Height, maxHeight))
	}
	first := capped(<-sizes)
	p.stop.start(func() {
		for {
			select {
			case size := <-sizes:
				p.Send(capped(size))
			case <-p.ctx.Done():
				return
			}
		}
	})
	return p.run(first)
}

// stream adapts a reader that cannot be polled to the source interface.
type stream struct {
	chunks chan []byte
	unread []byte
}

// pump reads no faster than the program does, so a flood backs up to its sender.
func (s *stream) pump(ctx context.Context, from io.Reader) {
	buffer := make([]byte, 256)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		select {
		case s.chunks <- bytes.Clone(buffer[:n]):
		case <-ctx.Done():
			return
		}
	}
}

func (s *stream) ready(timeout time.Duration) bool {
	if len(s.unread) == 0 {
		select {
		case s.unread = <-s.chunks:
		case <-time.After(timeout):
		}
	}
	return len(s.unread) > 0
}

func (s *stream) Read(p []byte) (int, error) {
	for len(s.unread) == 0 {
		chunk, open := <-s.chunks
		if !open {
			return 0, io.EOF
		}
		s.unread = chunk
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

// A remote program runs without Bubble Tea's renderer, whose ticker would wake
// once a second for every member of a club. These are the modes that it would set.
const (
	mouseOn  = ansi.SetModeMouseAnyEvent + ansi.SetModeMouseExtSgr
	mouseOff = ansi.ResetModeMouseButtonEvent + ansi.ResetModeMouseAnyEvent + ansi.ResetModeMouseExtSgr
)

// enter takes over a remote terminal.
func (p *painter) enter(mouse bool) {
	modes := ansi.EraseEntireScreen + ansi.CursorHomePosition + ansi.HideCursor + ansi.SetModeBracketedPaste
	if mouse {
		modes += mouseOn
	}
	p.set(ansi.HideCursor, ansi.SetModeAltScreenSaveCursor, modes+ansi.SetModeFocusEvent)
}

// leave restores a remote terminal. Like Bubble Tea it then pauses, or a last word
// on standard error could overtake this and be wiped.
func (p *painter) leave() {
	p.set(ansi.ResetModeBracketedPaste+ansi.ShowCursor+mouseOff+ansi.ResetModeFocusEvent, ansi.ResetModeAltScreenSaveCursor, ansi.ShowCursor)
	time.Sleep(10 * time.Millisecond)
}

// obey carries out those of Bubble Tea's commands to a terminal that our models use.
func (p *painter) obey(msg tea.Msg) {
	switch msg {
	case tea.EnableMouseAllMotion():
		p.set(mouseOn)
	case tea.DisableMouse():
		p.set(mouseOff)
	case tea.ClearScreen():
		p.set(ansi.EraseEntireScreen, ansi.CursorHomePosition)
	}
}

func (p *painter) set(sequences ...string) {
	for _, sequence := range sequences {
		_, _ = p.WriteString(sequence) // a terminal that is gone ends the input too
	}
}
