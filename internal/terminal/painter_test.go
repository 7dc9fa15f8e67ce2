package terminal

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"

	"example.com/warroom/internal/display"
)

// farEnd is a guest's terminal that keeps what it is sent.
type farEnd struct {
	term    string
	answers chan struct{} // nil answers at once

	mu       sync.Mutex
	received strings.Builder
}

func (f *farEnd) Getenv(string) string { return f.term }

func (f *farEnd) RoundTrip() {
	if f.answers != nil {
		<-f.answers
	}
}

func (f *farEnd) Write(p []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.received.Write(p)
}

// take returns what has come since the last call.
func (f *farEnd) take() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	defer f.received.Reset()
	return f.received.String()
}

func textFrame(text string) frame {
	return frame{State: display.State{Text: text}, width: 3, height: 2}
}

func TestThePainterSendsOnlyWhatChangedAndOnlyToItsOwnScreen(t *testing.T) {
	screen := &farEnd{term: "xterm"}
	p := newPainter(screen)
	resized := textFrame("\nxyz")
	resized.resizes = 1
	for _, step := range []struct {
		why, modes string
		frame      frame
		want       string
	}{
		{"before the screen is entered", "", textFrame("a\nb"), ""},
		{"the first frame", ansi.SetModeAltScreenSaveCursor, textFrame("a\nb"), "\x1b[m\x1b[2J\x1b[Ha\x1b[2;1Hb\x1b[H"},
		{"the same frame", ansi.SetModeMouseAnyEvent, textFrame("a\nb"), ""},
		{"one cell", "", textFrame("a\nb z"), "\x1b[2;3Hz\x1b[H"},
		{"after a resize", "", resized, "\x1b[m\x1b[2J\x1b[2;1Hxyz\x1b[H"},
		{"after the screen is left", ansi.ResetModeAltScreenSaveCursor, textFrame("c\nd"), ""},
	} {
		_, _ = p.WriteString(step.modes)
		screen.take()
		p.paint(step.frame)
		if got := screen.take(); got != step.want {
			t.Errorf("%s: sent %q, want %q", step.why, got, step.want)
		}
	}
}

// appearance lists what can be seen of each cell.
func appearance(screen *vt.Emulator) string {
	var out strings.Builder
	for y := range screen.Height() {
		for x := range screen.Width() {
			cell := *screen.CellAt(x, y)
			const reverse = 1 << 5
			if cell.Content == " " && cell.Style.Attrs&reverse == 0 && cell.Style.Underline == 0 {
				cell.Style.Fg, cell.Style.Attrs = nil, 0
			}
			fmt.Fprintf(&out, "%q%q ", cell.Content, cell.Style.String())
		}
		out.WriteByte('\n')
	}
	return out.String()
}

func TestAnyRunOfFramesLooksLikeAFreshPainting(t *testing.T) {
	piece := rapid.Custom(func(t *rapid.T) string {
		style := rapid.SampledFrom([]string{"", "", "1", "2", "4", "7", "31", "1;94;42", "38;5;33;48;5;17", "48;5;17", "38;2;1;2;3"}).Draw(t, "style")
		text := rapid.SampledFrom([]string{" ", "    ", "a", "b", "aaaa", "a b", "·", "─╮", "李", "🚢"}).Draw(t, "text")
		return "\x1b[" + style + "m" + text + ansi.ResetStyle
	})
	vt100 := regexp.MustCompile(`\x1b\[\?7[hl]|\x1b\[[\d;]*[mHCJK]`)
	rapid.Check(t, func(t *rapid.T) {
		screen, fresh := vt.NewEmulator(1, 1), vt.NewEmulator(1, 1)
		far := &farEnd{}
		p := newPainter(far)
		p.altScreen = true
		var f frame
		var pieces [6][4]string
		for i := range rapid.IntRange(1, 12).Draw(t, "frames") {
			if i == 0 || rapid.IntRange(0, 5).Draw(t, "resize") == 5 {
				f.width, f.height = rapid.IntRange(2, 14).Draw(t, "width"), rapid.IntRange(1, 5).Draw(t, "height")
				f.resizes++
				screen.Resize(f.width, f.height)
				fresh.Resize(f.width, f.height)
			}
			for range rapid.IntRange(0, 12).Draw(t, "changes") {
				pieces[rapid.IntRange(0, 5).Draw(t, "row")][rapid.IntRange(0, 3).Draw(t, "place")] = piece.Draw(t, "piece")
			}
			var lines []string
			_, _ = fresh.WriteString(ansi.EraseEntireScreen)
			for y, row := range pieces[:6-rapid.IntRange(0, 5).Draw(t, "rows left out")] {
				lines = append(lines, strings.Join(row[:], ""))
				if y < f.height {
					_, _ = fresh.WriteString(ansi.CursorPosition(1, y+1) + ansi.Truncate(lines[y], f.width, ""))
				}
			}
			f.Text = strings.Join(lines, "\n")
			f.CursorX, f.CursorY = rapid.IntRange(0, f.width-1).Draw(t, "x"), rapid.IntRange(0, f.height-1).Draw(t, "y")
			p.paint(f)
			sent := far.take()
			_, _ = screen.WriteString(sent)
			if got, want := appearance(screen), appearance(fresh); got != want {
				t.Fatalf("after %q the screen is\n%swant\n%s", sent, got, want)
			}
			if at := screen.CursorPosition(); at.X != f.CursorX || at.Y != f.CursorY {
				t.Fatalf("after %q the cursor is at %v", sent, at)
			}
			if strings.ContainsAny(vt100.ReplaceAllString(sent, ""), "\x1b\r\n\t\b") {
				t.Fatalf("not every terminal knows %q", sent)
			}
		}
	})
}

func TestFramesAreSkippedUntilAGuestCatchesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		far := &farEnd{term: "xterm", answers: make(chan struct{})}
		p := newPainter(far)
		p.altScreen = true
		go p.run(t.Context(), func(err error) { t.Error(err) })
		show := func(text string, bells int) {
			p.setFrame(frame{State: display.State{Text: text}, width: 500, height: 1, bells: bells})
			time.Sleep(time.Second)
		}
		for i := range 100 {
			show(strings.Repeat(fmt.Sprint(i%10), 500), i/50)
		}
		show("last", 1)
		if sent := len(far.take()); sent < maxBacklog || sent > maxBacklog+520 {
			t.Errorf("%d bytes were sent without an answer", sent)
		}
		close(far.answers)
		time.Sleep(time.Second)
		if got, want := far.take(), "last\x1b[K\x1b[H\a"; got != want {
			t.Errorf("then came %q, want %q", got, want)
		}
	})
}

func TestAFewSmallFramesCostNoRoundTrip(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		far := &farEnd{term: "xterm", answers: make(chan struct{})} // a round trip would never end, and fail the test
		p := newPainter(far)
		p.altScreen = true
		go p.run(t.Context(), func(err error) { t.Error(err) })
		for i := range 10 {
			p.setFrame(textFrame(fmt.Sprint(i)))
			time.Sleep(time.Second)
		}
	})
}

func TestAConsoleGetsNoTitleOrClipboard(t *testing.T) {
	for _, term := range []string{"vt100", "linux"} {
		far := &farEnd{term: term}
		p := newPainter(far)
		p.altScreen = true
		p.paint(frame{State: display.State{Title: "War"}, width: 3, height: 1, copies: 1, clipboard: "ssh"})
		if got := far.take(); strings.Contains(got, "\x1b]") {
			t.Errorf("%s was sent %q", term, got)
		}
	}
}

// shower displays the last state that it was sent.
type shower struct{ state display.State }

func (shower) Init() tea.Cmd            { return nil }
func (shower) View() string             { return "" }
func (s shower) Display() display.State { return s.state }

func (s shower) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if state, ok := msg.(display.State); ok {
		s.state = state
	}
	return s, nil
}

func TestBubbleTeaBehavesAsThePainterExpects(t *testing.T) {
	for _, leave := range []string{"quit", "cancel", "remote quit", "remote cancel"} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			far := &farEnd{term: "xterm"}
			program := newProgram(ctx, shower{display.State{Text: "sea"}}, io.MultiReader(), far)
			leave, program.adapter.remote = strings.CutPrefix(leave, "remote ")
			go func() { _ = program.run(windowSize(0, 0)) }()
			expect := func(why string, sequences ...string) {
				t.Helper()
				time.Sleep(3 * time.Second) // Bubble Tea's ticker has had its turn
				got := far.take()
				for _, sequence := range sequences {
					if strings.Count(got, sequence) != 1 {
						t.Errorf("%s: want %q once in %q", why, sequence, got)
					}
				}
				if len(sequences) == 0 && got != "" {
					t.Errorf("%s: sent %q", why, got)
				}
			}
			expect("the start", "sea", ansi.SetModeFocusEvent)
			program.Send(tea.WindowSizeMsg{Width: 80, Height: 24})
			expect("a resize", "sea")
			program.Send(display.State{Text: "sea"})
			expect("no change")
			program.Send(tea.ClearScreen())
			expect("a cleared screen", "sea")
			program.Send(display.State{Text: "sea", Mouse: true, Title: "W\aar", CursorX: 4, CursorY: 2})
			expect("a new state", ansi.SetModeMouseAnyEvent, pushTitle+"\x1b]2;W", "\a", "\x1b[3;5H")
			program.Send(tea.ResumeMsg{})
			expect("a resume", ansi.SetModeMouseAnyEvent)
			program.Send(display.State{Text: "sea", Title: "Menu"})
			expect("the mouse off", ansi.ResetModeMouseAnyEvent, "\x1b]2;Menu\a")
			program.Send(display.Bell{})
			expect("the bell", "\a")
			program.Send(display.Copy{Text: "ssh"})
			expect("a copy", "\x1b]52;c;c3No\a")
			if leave == "quit" {
				program.Quit()
			} else {
				cancel()
			}
			expect(leave, popTitle, ansi.ResetModeFocusEvent, ansi.ResetModeAltScreenSaveCursor)
		})
	}
}

func TestNothingOutsideANameDependsOnItsWidth(t *testing.T) {
	const name, width = "प्रिया", 20 // five columns are left for it
	for _, row := range []struct {
		text  string
		start int
	}{{"\x1b[44m│ " + name + " leads │\x1b[m", 2}, {"a │ " + name, 4}, {"rated 1500  by " + name, 15}} {
		sent := newGrid(width, 2).update(row.text+"\nbelow", 0, 0)
		var want string
		for _, columns := range []int{5, 2, 9} { // as terminals differ
			screen := vt.NewEmulator(width, 2)
			_, _ = screen.WriteString(strings.ReplaceAll(sent, name, strings.Repeat("x", columns)))
			for x := range min(columns, 5) {
				cell := *screen.CellAt(row.start+x, 0)
				cell.Content = " "
				screen.SetCell(row.start+x, 0, &cell)
			}
			if got := appearance(screen); want == "" {
				want = got
			} else if got != want {
				t.Errorf("%q, in %d columns, gives\n%s", row.text, columns, screen.String())
			}
		}
	}
}
