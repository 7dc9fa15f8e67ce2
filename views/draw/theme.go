package draw

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"example.com/warroom/internal/display"
)

// Theme holds the styles for one terminal.
type Theme struct {
	renderer     *lipgloss.Renderer
	glyphs       display.Glyphs
	ASCII        bool // whether the glyphs are display.ASCII
	HighContrast bool

	// Text keeps the terminal's own background, and suits light and dark alike.
	Plain, Strong, Faint, Accent, Alert, Button Style
	Seat                                        [2]Style

	// Pictures set both foreground and background.
	Palette *Palette
}

// NewTheme returns the theme for the terminal that a renderer writes to.
func NewTheme(renderer *lipgloss.Renderer, glyphs display.Glyphs, highContrast bool) *Theme {
	profile, ascii, plain := renderer.ColorProfile(), glyphs == display.ASCII, renderer.NewStyle()
	strong, faint := plain.Bold(true), plain.Foreground(textGrey)
	alert, button := strong.Foreground(textRed), plain.Foreground(buttonText).Background(buttonGold)
	first, second := plain.Foreground(textTeal), plain.Foreground(textOrchid)
	// None of the 16 colours has a contrast of 3:1 on both light and dark in
	// every scheme, and no colour at all has 7:1.
	if highContrast || profile == termenv.ANSI {
		faint, alert, first, second = plain, strong.Underline(true), strong, strong
	}
	if highContrast && profile == termenv.ANSI {
		button = button.Background(buttonWhite)
	}
	seats := [2]Style{newStyle(first), newStyle(second)}
	return &Theme{
		renderer: renderer, glyphs: glyphs, ASCII: ascii, HighContrast: highContrast,
		Plain: newStyle(plain), Strong: newStyle(strong), Faint: newStyle(faint),
		Accent: seats[0], Alert: newStyle(alert), Button: newStyle(button), Seat: seats,
		Palette: paletteFor(profile, ascii, highContrast),
	}
}

// With returns a theme for the same terminal with other glyphs and contrast.
// Empty glyphs keep those of t.
func (t *Theme) With(glyphs display.Glyphs, highContrast bool) *Theme {
	return NewTheme(t.renderer, cmp.Or(glyphs, t.glyphs), highContrast)
}

// Redraw returns text in the theme's glyphs.
func (t *Theme) Redraw(text string) string { return Redraw(t.glyphs, text) }

// Lettering spells a word. Half blocks have no stand-ins that can be read, so
// small ASCII gets plain letters between rules.
func (t *Theme) Lettering(word string, large bool) Sprite {
	if large || !t.ASCII {
		return PixelLetters(word, large)
	}
	spaced := "  " + strings.Join(strings.Split(word, ""), "  ") + "  "
	rule := strings.Repeat("=", len(spaced))
	return Sprite{rule, spaced, rule}
}
