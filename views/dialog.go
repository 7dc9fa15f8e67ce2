package views

import (
	"github.com/charmbracelet/bubbles/key"
	"github.com/charmbracelet/lipgloss"
)

// Help explains a screen.
type Help struct {
	Topic string
	Rules []string // a paragraph each
	Keys  []key.Binding
}

// Help draws the rules in force above the keys.
func (p Page) Help(help Help) Frame {
	const width, keyWidth = 70, 11
	t := p.Theme
	var rules []block
	for _, rule := range help.Rules {
		rules = append(rules, beside(text(t.accent.draw("• ")), text(wrapped(pen{}, rule, width-2)...)))
	}
	var columns [2][]string
	for i, binding := range help.Keys {
		column := &columns[i*2/len(help.Keys)]
		*column = append(*column, padded(t.strong.draw(padded(binding.Help().Key, keyWidth))+binding.Help().Desc, width/2))
	}
	keys := beside(text(columns[0]...), text(columns[1]...))
	return p.compose("HELP", help.Topic, "", t.framed(stack(lipgloss.Left, append(rules, blank, keys)...)))
}

// Question asks before something that cannot be undone.
type Question struct {
	Title, Text string
	Buttons     []Button
}

// Question draws a question with nothing behind it.
func (p Page) Question(question Question) Frame {
	t := p.Theme
	return p.compose("WARROOM", "", "", t.framed(stack(lipgloss.Center,
		space(56), text(t.strong.draw(question.Title)), blank,
		text(wrapped(pen{}, question.Text, 56)...), blank,
		t.buttons(question.Buttons...), blank,
	)))
}
