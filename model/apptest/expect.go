package apptest

import (
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"
)

// ExpectToFit stops the test if a frame is larger than its window.
func ExpectToFit(t rapid.TB, frame string, width, height int) {
	t.Helper()
	lines := strings.Split(frame, "\n")
	if len(lines) > height {
		t.Fatalf("%d lines at %d×%d:\n%s", len(lines), width, height, frame)
	}
	for _, line := range lines {
		if ansi.StringWidthWc(line) > width {
			t.Fatalf("too wide at %d×%d:\n%s", width, height, frame)
		}
	}
}

// Find returns where text first appears on the screen.
func (p *Player) Find(text string) (x, y int) {
	p.T.Helper()
	p.Expect(text)
	before, _, _ := strings.Cut(p.Screen(), text)
	return ansi.StringWidthWc(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
}

// Screen returns the frame without its colours.
func (p *Player) Screen() string { return ansi.Strip(p.App.View()) }

// Shows reports whether text is on the screen.
func (p *Player) Shows(text string) bool { return strings.Contains(p.Screen(), text) }

// Expect stops the test unless every text is on the screen.
func (p *Player) Expect(texts ...string) {
	p.T.Helper()
	for _, text := range texts {
		if !p.Shows(text) {
			p.T.Fatalf("no %q on the screen:\n%s", text, p.Screen())
		}
	}
}

// ExpectNo stops the test if text is on the screen.
func (p *Player) ExpectNo(text string) {
	p.T.Helper()
	if p.Shows(text) {
		p.T.Fatalf("%q is on the screen:\n%s", text, p.Screen())
	}
}

// ExpectRest checks that no tick is on its way once animations have had time to end.
func (p *Player) ExpectRest() {
	p.T.Helper()
	if p.Wait(3 * time.Second); p.TicksDue() > 0 {
		p.T.Fatalf("still ticking on:\n%s", p.Screen())
	}
}
