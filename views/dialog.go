package views

import (
	"slices"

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
func (p Page) HelpScrollLimit(help Help) int { return 0 }

// Help draws the rules in force above the keys.
func (p Page) Help(help Help) Frame {
	const width, keyWidth = 70, 11
	t := p.theme()
	var rules []draw.Block
	for _, rule := range help.Rules {
		rules = append(rules, draw.Beside(draw.Text(t.accent.Render("• ")), draw.Text(draw.Wrapped(t.plain, rule, width-2)...)))
	}
	help.Keys = slices.DeleteFunc(slices.Clone(help.Keys), func(b key.Binding) bool { return !b.Enabled() })
	var columns [2][]string
	for i, binding := range help.Keys {
		column := &columns[i*2/len(help.Keys)]
		*column = append(*column, draw.Padded(t.strong.Render(draw.Padded(binding.Help().Key, keyWidth))+binding.Help().Desc, width/2))
	}
	keys := draw.Beside(draw.Text(columns[0]...), draw.Text(columns[1]...))
	return p.compose("HELP", help.Topic, "", t.framed(draw.Stack(lipgloss.Left, append(rules, draw.Blank, keys)...)))
}

// Question asks before something that cannot be undone.
type Question struct {
	Title, Text string
	Buttons     []Button
}

// Question draws a question with nothing behind it.
func (p Page) Question(question Question) Frame {
	t := p.theme()
	return p.compose("WARROOM", "", "", t.framed(draw.Stack(lipgloss.Center,
		draw.Space(56), draw.Text(t.strong.Render(question.Title)), draw.Blank,
		draw.Text(draw.Wrapped(t.plain, question.Text, 56)...), draw.Blank,
		t.buttons(question.Buttons...), draw.Blank,
	)))
}
