package views

import "github.com/charmbracelet/lipgloss"

// Form is a set-up screen. Its button is the item after the last row.
type Form struct {
	Title, Detail string
	Rows          []Row
	Focus         int
	Button        string
	Problem       string
}

// Row is a choice among Options or, if it has none, a text field.
type Row struct {
	Label, Hint string

	Options []string
	Chosen  int

	Text, Placeholder string
	Typing            bool
	Caret             int // in runes
}

const formLabelWidth, formValueWidth = 15, 57

// Form draws a set-up screen.
func (p Page) Form(form Form) Frame {
	t := p.Theme
	var rows []block
	for i, row := range form.Rows {
		label := "  " + row.Label
		if i == form.Focus {
			label = t.accent.draw("▸ " + row.Label)
		}
		var value block
		if len(row.Options) > 0 {
			value = t.options(row, i)
		} else {
			value = t.field(row)
		}
		if row.Hint != "" {
			value = stack(lipgloss.Left, value, text(wrapped(t.faint, row.Hint, formValueWidth-1)...).shifted(1, 0))
		}
		rows = append(rows, beside(text(padded(label, formLabelWidth)), value).leadsTo(Target{Kind: OnItem, Item: i}), blank)
	}

	button := "  " + t.strong.draw("[ "+form.Button+" ]")
	if form.Focus == len(form.Rows) {
		button = t.accent.draw("▸ ") + t.button.draw("[ "+form.Button+" ]")
	}
	rows = append(rows, text(button).leadsTo(Target{Kind: OnItem, Item: len(form.Rows)}).shifted(formLabelWidth-2, 0))
	if form.Problem != "" {
		p.Notice = form.Problem
	}
	// A fixed height keeps the rows in place while others come and go below them.
	const height = 20
	content := stack(lipgloss.Left, rows...).shifted(0, 1)
	body := t.framed(content.atLeast(formLabelWidth+formValueWidth, min(content.size.y+1, height-2))).atLeast(0, height)
	if p.scale() > compact {
		body = stack(lipgloss.Center, p.heading(form.Title), blank, body)
	}
	return p.compose(form.Title, form.Detail, "", body)
}

func (t *Theme) options(row Row, item int) block {
	var options []block
	for i, option := range row.Options {
		label := " " + option + " "
		if i == row.Chosen {
			label = t.button.draw("[" + option + "]")
		}
		options = append(options, text(label).leadsTo(Target{Kind: OnOption, Item: item, Option: i}), space(1))
	}
	return beside(options...)
}

// field draws its own caret, because reverse video vanishes along with colour.
func (t *Theme) field(row Row) block {
	content := row.Text
	if row.Typing {
		runes := []rune(row.Text)
		content = string(runes[:row.Caret]) + t.accent.draw("▏") + string(runes[row.Caret:])
	}
	if row.Text == "" {
		content += t.faint.draw(row.Placeholder)
	}
	return text(t.faint.draw("[") + padded(content, min(max(lipgloss.Width(content), 24), formValueWidth-2)) + t.faint.draw("]"))
}
