package layout

import (
	"slices"
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"example.com/warroom/views/draw"
)

// fittingKeys returns the keys that the footer has room for, and what goes
// between them. The last one, help, always fits.
func (p *Page) fittingKeys() (keys []key.Binding, separator string) {
	keys, separator = EnabledKeys(p.keys), " • "
	tooWide := func() bool {
		entries := make([]string, len(keys))
		for i, binding := range keys {
			entries[i] = entryOf(binding)
		}
		return draw.Width(strings.Join(entries, separator)) > p.Width
	}
	if p.Narrow && tooWide() {
		separator = "  "
	}
	for len(keys) > 1 && tooWide() {
		least := p.leastUsefulKey(keys)
		keys = slices.Delete(keys, least, least+1)
	}
	return keys, separator
}

func entryOf(binding key.Binding) string { return binding.Help().Key + " " + binding.Help().Desc }

// LeftOutOfFooter returns the entry of a key that the footer has no room for.
func (p *Page) LeftOutOfFooter(name string) (entry string, ok bool) {
	named := func(b key.Binding) bool { return b.Enabled() && FirstKey(b) == name }
	i := slices.IndexFunc(p.keys, named)
	if shown, _ := p.fittingKeys(); i < 0 || slices.ContainsFunc(shown, named) {
		return "", false
	}
	return entryOf(p.keys[i]), true
}

// footer looks like the short help of Bubbles, which has no places to click.
func (p *Page) footer() draw.Block {
	if p.choices.Size.X > 0 {
		return p.choices
	}
	keys, separator := p.fittingKeys()
	entries, between := []draw.Block{draw.Blank}, draw.Text(p.Faint.Render(separator))
	for i, binding := range keys {
		if i > 0 {
			entries = append(entries, between)
		}
		entries = append(entries, p.entry(binding))
	}
	return draw.Beside(entries...).Window(0, draw.Pt(p.Width, 1))
}

func (p *Page) entry(binding key.Binding) draw.Block {
	help := binding.Help()
	return draw.ClickPresses(draw.Text(p.Strong.Render(help.Key)+" "+p.Faint.Render(help.Desc)), FirstKey(binding))
}

// Choices makes the footer a row of buttons with their keys, and then help, so
// that no key is listed twice. If those do not fit, the footer keeps the keys,
// and it returns the buttons for the body.
func (p *Page) Choices(buttons []Button) draw.Block {
	row := p.Buttons(buttons...)
	if keys := EnabledKeys(p.keys); len(keys) > 0 {
		row = draw.Apart(3, row, p.entry(keys[len(keys)-1]))
	}
	if len(buttons) == 0 || row.Size.X > p.Width || row.Size.Y > 1 {
		return p.layOutButtons(buttons, 2, false)
	}
	p.choices = row.Shifted((p.Width-row.Size.X)/2, 0).AtLeast(p.Width, 1)
	return draw.Block{}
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
