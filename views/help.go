package views

import (
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/views/internal/draw"
)

// Help explains a screen.
type Help struct {
	Topic  string
	Rules  []string // a paragraph each
	Keys   []key.Binding
	Scroll int // rows hidden above
}

// HelpScrollLimit returns the largest Scroll that shows more, or 0 if all fits.
func (p Page) HelpScrollLimit(help Help) int {
	_, limit := p.helpText(help)
	return limit
}

// Help draws the rules in force above the keys.
func (p Page) Help(help Help) Frame {
	text, limit := p.helpText(help)
	if limit > 0 {
		scroll := within(help.Scroll, limit+1)
		more := func(label, name string, hidden int) draw.Block {
			if hidden == 0 {
				return draw.Space(lipgloss.Width(label))
			}
			return pressing(draw.Text(p.theme().accent.Render(label)), name)
		}
		text = draw.Stack(lipgloss.Right, text.Window(scroll, text.Size.Plus(0, -limit)),
			draw.Beside(more("↑ more", "up", scroll), draw.Space(2), more("↓ more", "down", limit-scroll)))
	}
	return p.compose("HELP", help.Topic, "", p.inPanel(text))
}

// helpText returns the whole help, and how many of its rows do not fit.
func (p Page) helpText(help Help) (text draw.Block, hidden int) {
	const keyWidth, columnWidth = 11, 35
	t, width := p.theme(), min(p.panelWidth(), 2*columnWidth)
	var rows []draw.Block
	for _, rule := range help.Rules {
		rows = append(rows, draw.Beside(draw.Text(t.accent.Render("• ")), draw.Text(draw.Wrapped(t.plain, rule, width-2)...)))
	}
	keys, columns := enabled(help.Keys), make([]draw.Block, width/columnWidth)
	for i, binding := range keys {
		name := draw.Text(draw.Wrapped(t.strong, binding.Help().Key, keyWidth-1)...).AtLeast(keyWidth, 0)
		meaning := draw.Text(draw.Wrapped(t.plain, binding.Help().Desc, width/len(columns)-keyWidth)...)
		column := &columns[i*len(columns)/len(keys)]
		*column = draw.Stack(lipgloss.Left, *column, pressing(draw.Beside(name, meaning), firstKey(binding))).AtLeast(width/len(columns), 0)
	}
	text = draw.Stack(lipgloss.Left, append(rows, draw.Space(width), draw.Beside(columns...))...)
	if room := p.bodyHeight() - 2; text.Size.Y > room {
		hidden = text.Size.Y - room + 1 // a row says that there is more
	}
	return text, hidden
}
