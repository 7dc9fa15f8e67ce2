package draw

import (
	"io"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

func TestAStyleRendersAsLipGlossDoes(t *testing.T) {
	for _, profile := range []termenv.Profile{termenv.Ascii, termenv.ANSI, termenv.ANSI256, termenv.TrueColor} {
		renderer := lipgloss.NewRenderer(io.Discard)
		renderer.SetColorProfile(profile)
		plain := renderer.NewStyle()
		red := plain.Foreground(lipgloss.Color("#ea4d50"))
		for _, source := range []lipgloss.Style{plain, red, red.Bold(true).Background(lipgloss.Color("3")), red.Underline(true)} {
			for _, text := range []string{"", "x", " two words ", "李", "a\tb", "one\r\nand two", red.Render("in") + "side"} {
				if got, want := newStyle(source).Render(text), source.Render(text); got != want {
					t.Errorf("got %q, want %q", got, want)
				}
			}
		}
	}
}
