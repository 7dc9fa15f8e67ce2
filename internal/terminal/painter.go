package terminal

import (
	"context"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/internal/display"
)

// minPaintInterval is the least time between two paints, so that a burst of messages
// costs the terminal a few frames and not one each.
const minPaintInterval = time.Second / 120

// frame is a view, and the window that it was made for.
type frame struct {
	display.State
	width, height int
	resizes       int // any resize may have mangled the screen, even one back to the same size
}

// painter puts frames on a terminal the moment that they change.
//
// Bubble Tea v1 paints on a ticker that never stops, which makes every key wait
// for the next tick and costs an idle program about 1% of a core. So it is left
// to set the terminal's modes, which it does through WriteString, and what it
// would paint, through Write, is dropped.
type painter struct {
	terminal io.Writer
	latest   chan frame

	mu        sync.Mutex
	altScreen bool
	shown     []string // nil when the screen's content is not known
	resizes   int
}

func newPainter(terminal io.Writer) *painter {
	return &painter{terminal: terminal, latest: make(chan frame, 1)}
}

// output returns the writer to give to Bubble Tea. A file must still look like
// one, or the window's size would not be followed.
func (p *painter) output() io.Writer {
	type restOfFile interface {
		io.ReadCloser
		Fd() uintptr
	}
	if file, ok := p.terminal.(*os.File); ok {
		return struct {
			*painter
			restOfFile
		}{p, file}
	}
	return p
}

func (*painter) Write(painted []byte) (int, error) { return len(painted), nil }

func (p *painter) WriteString(modes string) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch modes {
	case ansi.SetModeAltScreenSaveCursor:
		p.altScreen = true
	case ansi.ResetModeAltScreenSaveCursor:
		p.altScreen = false
	}
	p.shown = nil
	return io.WriteString(p.terminal, modes)
}

// setFrame replaces the frame that waits to be painted. It never blocks, however
// slow the terminal. Only one goroutine may call it.
func (p *painter) setFrame(f frame) {
	select {
	case <-p.latest:
	default:
	}
	p.latest <- f
}

func (p *painter) ring() { p.copy("\a") }

func (p *painter) copy(sequence string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	_, _ = io.WriteString(p.terminal, sequence)
}

func (p *painter) run(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case f := <-p.latest:
			if p.paint(f) {
				time.Sleep(minPaintInterval)
			}
		}
	}
}

// paint rewrites the lines that differ, and reports whether any did. It never
// touches the shell's screen.
func (p *painter) paint(f frame) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.altScreen {
		return false
	}
	if f.resizes != p.resizes {
		p.shown, p.resizes = nil, f.resizes
	}
	var out strings.Builder
	lines := strings.Split(f.Text, "\n")
	if len(lines) != len(p.shown) {
		out.WriteString(ansi.EraseEntireScreen)
		p.shown = make([]string, len(lines))
	}
	for i, line := range lines {
		if line == p.shown[i] {
			continue
		}
		out.WriteString(ansi.CursorPosition(1, i+1) + line)
		if ansi.StringWidth(line) < f.width { // at the margin, this would erase the last character
			out.WriteString(ansi.EraseLineRight)
		}
	}
	p.shown = lines
	if out.Len() == 0 {
		return false
	}
	_, _ = io.WriteString(p.terminal, out.String()) // a terminal that is gone ends the input too
	return true
}
