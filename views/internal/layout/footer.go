package layout

import (
	"slices"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/views/internal/draw"
)

// fittingKeys returns the keys that the footer has room for, and the list that
// draws them. The last one, help, always fits.
func (p *Page) fittingKeys() ([]key.Binding, help.Model) {
	keys := EnabledKeys(p.keys)
	list := help.Model{ShortSeparator: " • ", Styles: help.Styles{ShortKey: p.Strong, ShortDesc: p.Faint, ShortSeparator: p.Faint}}
	if p.Narrow && lipgloss.Width(list.ShortHelpView(keys)) > p.Width {
		list.ShortSeparator = "  "
	}
	for len(keys) > 1 && lipgloss.Width(list.ShortHelpView(keys)) > p.Width {
		least := p.leastUsefulKey(keys)
		keys = slices.Delete(keys, least, least+1)
	}
	return keys, list
}

// LeftOutOfFooter returns the entry of a key that the footer has no room for.
func (p *Page) LeftOutOfFooter(name string) (entry string, ok bool) {
	named := func(b key.Binding) bool { return b.Enabled() && FirstKey(b) == name }
	i := slices.IndexFunc(p.keys, named)
	if shown, _ := p.fittingKeys(); i < 0 || slices.ContainsFunc(shown, named) {
		return "", false
	}
	return p.keys[i].Help().Key + " " + p.keys[i].Help().Desc, true
}

func (p *Page) footer() draw.Block {
	keys, list := p.fittingKeys()
	entries := []draw.Block{draw.Blank}
	for i, binding := range keys {
		if i > 0 {
			entries = append(entries, draw.Text(p.Faint.Inline(true).Render(list.ShortSeparator)))
		}
		entries = append(entries, draw.ClickPresses(draw.Text(list.ShortHelpView(keys[i:i+1])), FirstKey(binding)))
	}
	return draw.Beside(entries...).Window(0, draw.Pt(p.Width, 1))
}

// leastUsefulKey returns the entry that a full footer gives up: the one before help.
// A narrow window is often a phone, so it first drops entries that cannot be
// tapped, and keeps esc rather than any but the first two entries.
func (p *Page) leastUsefulKey(keys []key.Binding) int {
	least := len(keys) - 2
	if !p.Narrow {
		return least
	}
	for i := least; i > 0; i-- {
		if FirstKey(keys[i]) == "" {
			return i
		}
	}
	if least > 2 && FirstKey(keys[least]) == "esc" {
		return least - 1
	}
	return least
}

// FirstKey returns the key that a click on a binding stands for.
func FirstKey(binding key.Binding) string {
	if len(binding.Keys()) == 0 {
		return ""
	}
	return binding.Keys()[0]
}
