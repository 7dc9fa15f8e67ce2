// Package views draws warroom. Each screen is a method of Page that turns
// plain data into a Frame, and nothing here keeps state or knows a rule.
//
// A Frame also knows what lies at each position, so one layout serves both
// drawing and clicking.
package views

import (
	"strings"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/lipgloss"
)

// Theme holds the styles for one terminal.
type Theme struct {
	ascii bool

	// Text keeps the terminal's own colours, so it suits light and dark alike.
	strong, faint, accent, alert, button pen
	seat                                 [2]pen

	// Pictures paint both ink and paper.
	ink, paper [colourCount]string
	reset      string

	panel  lipgloss.Style
	footer help.Model
}

// NewTheme returns the theme for a terminal. With ascii, frames hold nothing
// but ASCII.
func NewTheme(renderer *lipgloss.Renderer, ascii bool) *Theme {
	const red, magenta, cyan = lipgloss.Color("1"), lipgloss.Color("5"), lipgloss.Color("6")
	plain := renderer.NewStyle()
	strong, faint := plain.Bold(true), plain.Faint(true)
	// Bold would turn these to their bright shades, which a light terminal washes out.
	seats := [2]pen{newPen(plain.Foreground(cyan)), newPen(plain.Foreground(magenta))}
	theme := &Theme{
		ascii:  ascii,
		strong: newPen(strong),
		faint:  newPen(faint),
		accent: seats[0],
		alert:  newPen(strong.Foreground(red)),
		button: newPen(plain.Foreground(palette[coal]).Background(palette[gold])),
		seat:   seats,
		panel:  plain.Border(lipgloss.RoundedBorder()).BorderForeground(cyan).Padding(0, 2),
		footer: help.Model{
			ShortSeparator: " • ",
			Styles:         help.Styles{ShortKey: strong, ShortDesc: faint, ShortSeparator: faint, Ellipsis: faint},
		},
	}
	theme.reset = theme.strong.off
	for c := none + 1; c < colourCount; c++ {
		theme.ink[c] = newPen(plain.Foreground(palette[c])).on
		theme.paper[c] = newPen(plain.Background(palette[c])).on
	}
	return theme
}

// pen is a style rendered once and reused: Style.Render on every square of a
// board would take milliseconds a frame.
type pen struct{ on, off string }

func newPen(style lipgloss.Style) pen {
	on, off, _ := strings.Cut(style.Render("x"), "x")
	return pen{on, off}
}

func (p pen) draw(text string) string { return p.on + text + p.off }
