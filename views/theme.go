// Package views draws warroom. Each screen is a method of Page that turns
// plain data into a Frame, and nothing here keeps state or knows a rule. Missing
// or inconsistent data is drawn as far as it can be, without a panic.
//
// A Frame also knows what lies at each position, so one layout serves both
// drawing and clicking.
package views

import (
	"cmp"
	"sync"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"example.com/warroom/views/internal/draw"
)

// Theme holds the styles for one terminal.
type Theme struct {
	renderer     *lipgloss.Renderer
	glyphs       Glyphs
	ascii        bool // whether glyphs is ASCII
	highContrast bool

	// Text keeps the terminal's own background, and suits light and dark alike.
	plain, strong, faint, accent, alert, button lipgloss.Style
	seat                                        [2]lipgloss.Style

	// Pictures set both foreground and background.
	palette draw.Palette

	footer help.Model
}

// NewTheme returns the theme for a terminal. With ascii, frames hold nothing
// but ASCII. A nil renderer means Lip Gloss's default one.
func NewTheme(renderer *lipgloss.Renderer, ascii bool) *Theme {
	if renderer == nil || renderer.Output() == nil {
		renderer = lipgloss.DefaultRenderer() //nolint:forbidigo // the caller gave no other
	}
	if ascii {
		return newTheme(renderer, ASCII, false)
	}
	return newTheme(renderer, Unicode, false)
}

// With returns a theme for the same terminal with other glyphs and contrast.
// Empty glyphs keep those of t, which may be nil.
func (t *Theme) With(glyphs Glyphs, highContrast bool) *Theme {
	t = t.orDefault()
	glyphs = cmp.Or(glyphs, t.glyphs)
	if glyphs == t.glyphs && highContrast == t.highContrast {
		return t
	}
	return newTheme(t.renderer, glyphs, highContrast)
}

func newTheme(renderer *lipgloss.Renderer, glyphs Glyphs, highContrast bool) *Theme {
	plain, strong := renderer.NewStyle(), renderer.NewStyle().Bold(true)
	faint, alert := plain.Foreground(textGrey), strong.Foreground(textRed)
	seats := [2]lipgloss.Style{plain.Foreground(textTeal), plain.Foreground(textOrchid)}
	button := plain.Foreground(palette[coal]).Background(buttonGold)
	// None of the 16 colours has 3:1 on both light and dark in every scheme,
	// and no colour at all has 7:1.
	if highContrast || renderer.ColorProfile() == termenv.ANSI {
		faint, alert, seats = plain, strong.Underline(true), [2]lipgloss.Style{strong, strong}
	}
	if highContrast && renderer.ColorProfile() == termenv.ANSI {
		button = button.Background(palette[ivory])
	}
	return &Theme{
		palette:      newPalette(renderer.ColorProfile(), glyphs, highContrast),
		renderer:     renderer,
		glyphs:       glyphs,
		ascii:        glyphs == ASCII,
		highContrast: highContrast,
		plain:        plain,
		strong:       strong,
		faint:        faint,
		accent:       seats[0],
		alert:        alert,
		button:       button,
		seat:         seats,
		footer: help.Model{
			ShortSeparator: " • ",
			Styles:         help.Styles{ShortKey: strong, ShortDesc: faint, ShortSeparator: faint, Ellipsis: faint},
		},
	}
}

var defaultTheme = sync.OnceValue(func() *Theme { return NewTheme(nil, false) })

// orDefault returns the default theme in place of a nil or zero one.
func (t *Theme) orDefault() *Theme {
	if t == nil || t.palette.Fg == nil {
		return defaultTheme()
	}
	return t
}

func (p Page) theme() *Theme { return p.Theme.orDefault() }

// framed returns the block in a panel.
func (t *Theme) framed(b draw.Block) draw.Block { return b.Framed(t.accent, 2) }

// paint renders a picture in the theme's colours.
func (t *Theme) paint(c draw.Canvas) draw.Block { return c.Render(&t.palette) }
