package views

import (
	"github.com/charmbracelet/bubbles/key"

	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// Help explains a screen.
type Help struct {
	Topic  string
	Rules  []string // a paragraph each
	Keys   []key.Binding
	Scroll int // rows hidden above
}

// HelpScrollLimit returns the largest Scroll that shows more, or 0 if all fits.
func (page Page) HelpScrollLimit(help Help) int {
	p := page.layout()
	_, limit := helpText(p, help)
	return limit
}

// Help draws the rules in force above the keys.
func (page Page) Help(help Help) layout.Frame {
	p := page.layout()
	text, limit := helpText(p, help)
	if limit > 0 {
		scroll := min(help.Scroll, limit)
		more := func(label, name string, hidden int) draw.Block {
			if hidden == 0 {
				return draw.Space(draw.Width(label))
			}
			return draw.ClickPresses(draw.Text(p.Accent.Render(label)), name)
		}
		text = draw.Stack(draw.Right, text.Window(scroll, text.Size.Plus(0, -limit)),
			draw.Beside(more("↑ more", "up", scroll), draw.Space(2), more("↓ more", "down", limit-scroll)))
	}
	return p.Compose("HELP", help.Topic, "", p.InPanel(text))
}

// helpText returns the whole help, and how many of its rows do not fit.
func helpText(p *layout.Page, help Help) (text draw.Block, hidden int) {
	const keyWidth, columnWidth = 11, 35
	width := min(p.PanelWidth, 2*columnWidth)
	var rows []draw.Block
	for _, rule := range help.Rules {
		bullet := draw.Text(p.Accent.Render("• "))
		rows = append(rows, draw.Beside(bullet, draw.Text(draw.Wrapped(p.Plain, rule, width-2)...)))
	}
	keys, columns := layout.EnabledKeys(help.Keys), make([]draw.Block, width/columnWidth)
	for i, binding := range keys {
		name := draw.Text(draw.Wrapped(p.Strong, binding.Help().Key, keyWidth-1)...).AtLeast(keyWidth, 0)
		meaning := draw.Text(draw.Wrapped(p.Plain, binding.Help().Desc, width/len(columns)-keyWidth)...)
		column := &columns[i*len(columns)/len(keys)]
		*column = draw.Stack(draw.Left,
			*column,
			draw.ClickPresses(draw.Beside(name, meaning), layout.FirstKey(binding)),
		).AtLeast(width/len(columns), 0)
	}
	text = draw.Stack(draw.Left, append(rows, draw.Space(width), draw.Beside(columns...))...)
	if room := p.BodyHeight - 2; text.Size.Y > room {
		hidden = text.Size.Y - room + 1 // a row says that there is more
	}
	return text, hidden
}
