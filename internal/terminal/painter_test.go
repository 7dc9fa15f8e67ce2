package terminal

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/internal/display"
)

func TestThePainterSendsOnlyWhatChangedAndOnlyToItsOwnScreen(t *testing.T) {
	var screen strings.Builder
	p := newPainter(&screen)
	for _, step := range []struct {
		why, modes string
		frame      frame
		want       string
	}{
		{"before the screen is entered", "", frame{display.State{Text: "a\nb"}, 3, 2, 0}, ""},
		{"the first frame", ansi.SetModeAltScreenSaveCursor, frame{display.State{Text: "a\nb"}, 3, 2, 0}, "\x1b[2J\x1b[Ha\x1b[K\x1b[2;1Hb\x1b[K"},
		{"the same frame", "", frame{display.State{Text: "a\nb"}, 3, 2, 0}, ""},
		{"one full line", "", frame{display.State{Text: "a\nxyz"}, 3, 2, 0}, "\x1b[2;1Hxyz"},
		{"after a resize", "", frame{display.State{Text: "\nxyz"}, 3, 2, 1}, "\x1b[2J\x1b[2;1Hxyz"},
		{"after the screen is left", ansi.ResetModeAltScreenSaveCursor, frame{display.State{Text: "c\nd"}, 3, 2, 1}, ""},
	} {
		if step.modes != "" {
			_, _ = p.WriteString(step.modes)
		}
		screen.Reset()
		_, _ = p.Write([]byte("Bubble Tea's own frame"))
		if p.paint(step.frame); screen.String() != step.want {
			t.Errorf("%s: sent %q, want %q", step.why, screen.String(), step.want)
		}
	}
}
