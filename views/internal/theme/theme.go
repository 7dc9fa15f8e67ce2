// Package theme holds the styles of text and the colours of pictures for one terminal.
package theme

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"example.com/warroom/internal/display"
	"example.com/warroom/views/internal/draw"
	"example.com/warroom/views/internal/palette"
)

// Theme holds the styles for one terminal.
type Theme struct {
	Renderer     *lipgloss.Renderer
	Glyphs       display.Glyphs
	ASCII        bool // whether Glyphs is display.ASCII
	HighContrast bool

	// Text keeps the terminal's own background, and suits light and dark alike.
	Plain, Strong, Faint, Accent, Alert, Button draw.Style
	Seat                                        [2]draw.Style

	// Pictures set both foreground and background.
	Palette draw.Palette
}

// New returns the theme for the terminal that a renderer writes to.
func New(renderer *lipgloss.Renderer, glyphs display.Glyphs, highContrast bool) Theme {
	profile, ascii, plain := renderer.ColorProfile(), glyphs == display.ASCII, renderer.NewStyle()
	strong, faint := plain.Bold(true), plain.Foreground(palette.TextGrey)
	alert, button := strong.Foreground(palette.TextRed), plain.Foreground(palette.ButtonText).Background(palette.ButtonGold)
	first, second := plain.Foreground(palette.TextTeal), plain.Foreground(palette.TextOrchid)
	// None of the 16 colours has a contrast of 3:1 on both light and dark in
	// every scheme, and no colour at all has 7:1.
	if highContrast || profile == termenv.ANSI {
		faint, alert, first, second = plain, strong.Underline(true), strong, strong
	}
	if highContrast && profile == termenv.ANSI {
		button = button.Background(palette.ButtonWhite)
	}
	seats := [2]draw.Style{draw.NewStyle(first), draw.NewStyle(second)}
	return Theme{
		Renderer: renderer, Glyphs: glyphs, ASCII: ascii, HighContrast: highContrast,
		Plain: draw.NewStyle(plain), Strong: draw.NewStyle(strong), Faint: draw.NewStyle(faint),
		Accent: seats[0], Alert: draw.NewStyle(alert), Button: draw.NewStyle(button), Seat: seats,
		Palette: palette.For(profile, ascii, highContrast),
	}
}

// Paint renders a picture in the theme's colours.
func (t *Theme) Paint(c draw.Canvas) draw.Block { return c.Render(&t.Palette) }

// Lettering spells a word. Half blocks have no stand-ins that can be read, so
// small ASCII gets plain letters between rules.
func (t *Theme) Lettering(word string, large bool) draw.Sprite {
	if large || !t.ASCII {
		return draw.PixelLetters(word, large)
	}
	spaced := "  " + strings.Join(strings.Split(word, ""), "  ") + "  "
	rule := strings.Repeat("=", len(spaced))
	return draw.Sprite{rule, spaced, rule}
}
