package draw

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
)

// Style is a Lip Gloss style of text that remembers its escape sequences.
// Working them out for every word would take nearly half of a frame's time.
type Style struct {
	source        *lipgloss.Style
	before, after string
}

// newStyle returns the Style for a source that sets only colours and attributes.
func newStyle(source lipgloss.Style) Style {
	before, after, _ := strings.Cut(source.Render("x"), "x")
	return Style{&source, before, after}
}

// Bold returns the style in bold.
func (s Style) Bold() Style { return newStyle(s.source.Bold(true)) }

// Render returns text as the source renders it.
func (s Style) Render(text string) string {
	// Lip Gloss underlines letter by letter, evens out lines and expands tabs.
	if s.source.GetUnderline() || strings.ContainsAny(text, "\n\t") {
		return s.source.Render(text)
	}
	return s.before + text + s.after
}
