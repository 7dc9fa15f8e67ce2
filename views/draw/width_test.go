package draw

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"
)

func TestEveryPlainGlyphTakesOneColumn(t *testing.T) {
	for r := range rune(0x3000) {
		if isPlain(r) && ansi.StringWidth(string([]rune{r, r})) != 2 {
			t.Errorf("%q is not one column wide", r)
		}
	}
}

func TestWidthAgreesWithTheLibrary(t *testing.T) {
	piece := rapid.SampledFrom([]string{"a", "m", "1", ";", "[", " ", "─", "▪", "·", "李", "प्रि", "\u0301", "\ufe0f", "\t", "\x1b", "\x1b[", "\x1b[m", "\x1b[1;31m", "\x1b[K"})
	rapid.Check(t, func(t *rapid.T) {
		line := strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), "")
		if got, want := Width(line), ansi.StringWidthWc(line); got != want {
			t.Errorf("%q has width %d, want %d", line, got, want)
		}
	})
}
