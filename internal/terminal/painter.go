package terminal

import (
	"context"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/engine"
	"example.com/warroom/internal/display"
)

// minPaintInterval is the least time between two paints, so that a burst of messages
// costs the terminal a few frames and not one each.
const minPaintInterval = time.Second / 120

// maxBacklog is how many bytes may be on their way to a guest before frames are
// skipped. SSH alone would let 2 MB queue up. Much less would hold back a held
// arrow key on a line that is distant but fast enough for it.
const maxBacklog = 8 << 10

// confirmAfter is the backlog at which a round trip begins. One after every
// frame would double the packets that a key costs.
const confirmAfter = maxBacklog / 4

const pushTitle, popTitle = "\x1b[22;2t", "\x1b[23;2t"

// wipe leaves a clean screen where there is no alternate one to leave, as in GNU
// screen. Some terminals would copy EraseEntireScreen's text to the scrollback.
const wipe = ansi.CursorHomePosition + ansi.EraseScreenBelow

// frame is a view, and the window that it was made for. Events are counted, so
// that none is lost with a frame that is skipped.
type frame struct {
	display.State
	width, height int

	resizes       int // any resize may have mangled the screen, even one back to the same size
	bells, copies int
	clipboard     string
}

// painter puts frames on a terminal the moment that they change.
//
// Bubble Tea v1 paints whole lines on a ticker that never stops, which makes
// every key wait for the next tick and costs an idle program about 1% of a core.
// So it is left to set a local terminal's modes. The painter relies on three things
// that Bubble Tea does not promise, and TestBubbleTeaBehavesAsThePainterExpects holds it to them:
//
//   - What it would paint goes through Write, and is dropped.
//   - It sets modes and clears the screen through WriteString, one sequence a call.
//   - It calls View after each message, so a cleared screen is painted again.
type painter struct {
	terminal io.Writer
	latest   chan frame
	guest    Guest // nil for a terminal on this machine
	osc      bool  // whether the terminal can be sent a title or a clipboard

	mu        sync.Mutex
	altScreen bool
	grid      *grid // nil when the screen's content is not known
	last      frame
	title     string // "" while the window has the user's own
}

func newPainter(terminal io.Writer) *painter {
	p := &painter{terminal: terminal, latest: make(chan frame, 1)}
	term := os.Getenv("TERM")
	if guest, ok := terminal.(Guest); ok {
		term, p.guest = guest.Getenv("TERM"), guest
	}
	// These have no window, and may print such a sequence as text.
	p.osc = !strings.HasPrefix(term, "vt") && !strings.HasPrefix(term, "linux")
	return p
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

func (p *painter) WriteString(sequence string) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch sequence {
	case ansi.SetModeAltScreenSaveCursor:
		p.altScreen, p.grid = true, nil
	case ansi.ResetModeAltScreenSaveCursor: // on every way out, and to suspend
		p.altScreen = false
		p.write(wipe + p.retitle(""))
	case ansi.EraseEntireScreen, ansi.CursorHomePosition:
		p.grid = nil
	}
	return io.WriteString(p.terminal, sequence)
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

// newest takes the frame that waits to be painted, or else returns f.
func (p *painter) newest(f frame) frame {
	select {
	case f = <-p.latest:
	default:
	}
	return f
}

// run paints until ctx is done. While a guest's backlog is confirmAfter or more,
// one round trip is kept going. Its end confirms those sent before it began.
func (p *painter) run(ctx context.Context, stop stopper) {
	var backlog, confirming int
	var due time.Time // of the next paint, at the earliest
	confirmed := make(chan struct{}, 1)
	for {
		if confirming == 0 && backlog >= confirmAfter {
			confirming = backlog
			stop.start(func() {
				p.guest.RoundTrip()
				confirmed <- struct{}{}
			})
		}
		frames := p.latest
		if backlog >= maxBacklog {
			frames = nil
		}
		select {
		case <-ctx.Done():
			return
		case <-confirmed:
			backlog, confirming = backlog-confirming, 0
		case f := <-frames:
			if !sleepUntil(ctx, due) {
				return
			}
			sent := p.paint(p.newest(f))
			if sent > 0 {
				due = time.Now().Add(minPaintInterval)
			}
			if p.guest != nil {
				backlog += sent
			}
		}
	}
}

// sleepUntil reports whether a moment came before ctx was done. One that is past costs no timer.
func sleepUntil(ctx context.Context, moment time.Time) bool {
	if wait := time.Until(moment); wait > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		}
	}
	return ctx.Err() == nil
}

// paint sends what differs from the last frame, and returns its length. It
// never touches the shell's screen.
func (p *painter) paint(f frame) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.altScreen {
		return 0
	}
	if p.grid == nil || f.resizes != p.last.resizes {
		p.grid = newGrid(f.width, f.height)
	}
	out := p.grid.update(f.Text, f.CursorX, f.CursorY)
	if f.bells != p.last.bells {
		out += "\a"
	}
	if p.osc {
		out += p.retitle(engine.PlainText(f.Title))
		if f.copies != p.last.copies {
			out += ansi.SetSystemClipboard(f.clipboard)
		}
	}
	p.last = f
	p.write(out)
	return len(out)
}

// retitle returns what changes the window's title. An empty title brings back the user's own.
func (p *painter) retitle(title string) string {
	old := p.title
	p.title = title
	switch {
	case title == old:
		return ""
	case title == "":
		return popTitle
	case old == "":
		return pushTitle + ansi.SetWindowTitle(title)
	default:
		return ansi.SetWindowTitle(title)
	}
}

func (p *painter) write(out string) {
	if out != "" {
		_, _ = io.WriteString(p.terminal, out) // a terminal that is gone ends the input too
	}
}
