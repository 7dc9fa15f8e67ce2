// Package views draws warroom. Each screen is a method of Page that turns
// plain data into a Frame, and nothing here keeps state or knows a rule. Missing
// or inconsistent data is drawn as far as it can be, without a panic.
//
// A Frame also knows what lies at each position, so one layout serves both
// drawing and clicking.
package views

import (
	"cmp"
	"strings"
	"sync"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/views/internal/draw"
)

// Theme holds the styles for one terminal.
type Theme struct {
	renderer     *lipgloss.Renderer
	glyphs       Glyphs
	ascii        bool // whether glyphs is ASCII
	highContrast bool

	// Text keeps the terminal's own colours, so it suits light and dark alike.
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
	const red, magenta, cyan = lipgloss.Color("1"), lipgloss.Color("5"), lipgloss.Color("6")
	plain := renderer.NewStyle()
	strong, faint := plain.Bold(true), plain.Faint(true)
	// Bold would turn these to their bright shades, which a light terminal washes out.
	seats := [2]lipgloss.Style{plain.Foreground(cyan), plain.Foreground(magenta)}
	theme := &Theme{
		renderer:     renderer,
		glyphs:       glyphs,
		ascii:        glyphs == ASCII,
		highContrast: highContrast,
		plain:        plain,
		strong:       strong,
		faint:        faint,
		accent:       seats[0],
		alert:        strong.Foreground(red),
		button:       plain.Foreground(palette[coal]).Background(palette[gold]),
		seat:         seats,
		footer: help.Model{
			ShortSeparator: " • ",
			Styles:         help.Styles{ShortKey: strong, ShortDesc: faint, ShortSeparator: faint, Ellipsis: faint},
		},
	}
	theme.palette = draw.Palette{Fg: make([]string, colourCount), Bg: make([]string, colourCount)}
	for c := none + 1; c < colourCount; c++ {
		theme.palette.Fg[c], theme.palette.Reset = sequences(plain.Foreground(palette[c]))
		theme.palette.Bg[c], _ = sequences(plain.Background(palette[c]))
	}
	return theme
}

// sequences returns what a style writes before and after its text.
func sequences(style lipgloss.Style) (on, off string) {
	on, off, _ = strings.Cut(style.Render("x"), "x")
	return on, off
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
