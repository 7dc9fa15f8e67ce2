package views

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/views/internal/draw"
)

// footer lists the keys that fit. The last one, help, always does.
func (p Page) footer() draw.Block {
	help, keys := p.theme().footer, enabled(p.Keys)
	if p.narrow() && lipgloss.Width(help.ShortHelpView(keys)) > p.width() {
		help.ShortSeparator = "  "
	}
	for len(keys) > 1 && lipgloss.Width(help.ShortHelpView(keys)) > p.width() {
		least := p.leastUseful(keys)
		keys = slices.Delete(keys, least, least+1)
	}
	entries := []draw.Block{draw.Blank}
	for i, binding := range keys {
		if i > 0 {
			entries = append(entries, draw.Text(help.Styles.ShortSeparator.Inline(true).Render(help.ShortSeparator)))
		}
		entries = append(entries, pressing(draw.Text(help.ShortHelpView(keys[i:i+1])), firstKey(binding)))
	}
	return draw.Beside(entries...).Window(0, draw.Pt(p.width(), 1))
}

// leastUseful returns the entry that a full footer gives up: the one before help.
// A narrow window is often tapped, so it first loses the hints, which cannot be
// clicked, and prefers the way back to all but the first two entries.
func (p Page) leastUseful(keys []key.Binding) int {
	least := len(keys) - 2
	if !p.narrow() {
		return least
	}
	for i := least; i > 0; i-- {
		if firstKey(keys[i]) == "" {
			return i
		}
	}
	if least > 2 && firstKey(keys[least]) == "esc" {
		return least - 1
	}
	return least
}

// enabled returns a copy of the bindings that are in use.
func enabled(keys []key.Binding) []key.Binding {
	return slices.DeleteFunc(slices.Clone(keys), func(b key.Binding) bool { return !b.Enabled() })
}
