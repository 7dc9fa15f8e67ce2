package views

import (
	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/views/internal/draw"
)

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
	t := p.theme()
	var rows []draw.Block
	for i, row := range form.Rows {
		label := "  " + row.Label
		if i == form.Focus {
			label = t.accent.Render("▸ " + row.Label)
		}
		var value draw.Block
		if len(row.Options) > 0 {
			value = t.options(row, i)
		} else {
			value = t.field(row)
		}
		if row.Hint != "" {
			value = draw.Stack(lipgloss.Left, value, draw.Text(draw.Wrapped(t.faint, row.Hint, formValueWidth-1)...).Shifted(1, 0))
		}
		rows = append(rows, draw.Beside(draw.Text(draw.Padded(label, formLabelWidth)), value).LeadsTo(Target{Kind: OnItem, Item: i}.zone()), draw.Blank)
	}

	button := "  " + t.strong.Render("[ "+form.Button+" ]")
	if form.Focus == len(form.Rows) {
		button = t.accent.Render("▸ ") + t.button.Render("[ "+form.Button+" ]")
	}
	rows = append(rows, draw.Text(button).LeadsTo(Target{Kind: OnItem, Item: len(form.Rows)}.zone()).Shifted(formLabelWidth-2, 0))
	if form.Problem != "" {
		p.Notice = form.Problem
	}
	// A fixed height keeps the rows in place while others come and go below them.
	const height = 20
	content := draw.Stack(lipgloss.Left, rows...).Shifted(0, 1)
	body := t.framed(content.AtLeast(formLabelWidth+formValueWidth, min(content.Size.Y+1, height-2))).AtLeast(0, height)
	if p.scale() > normal {
		body = draw.Stack(lipgloss.Center, p.heading(form.Title), draw.Blank, body)
	}
	return p.compose(form.Title, form.Detail, "", body)
}

func (t *Theme) options(row Row, item int) draw.Block {
	var options []draw.Block
	for i, option := range row.Options {
		label := " " + option + " "
		if i == row.Chosen {
			label = t.button.Render("[" + option + "]")
		}
		options = append(options, draw.Text(label).LeadsTo(Target{Kind: OnOption, Item: item, Option: i}.zone()), draw.Space(1))
	}
	return draw.Beside(options...)
}

// field draws its own caret, because reverse video vanishes along with colour.
func (t *Theme) field(row Row) draw.Block {
	content := row.Text
	if row.Typing {
		runes := []rune(row.Text)
		row.Caret = clamp(row.Caret, 0, len(runes))
		content = string(runes[:row.Caret]) + t.accent.Render("▏") + string(runes[row.Caret:])
	}
	if row.Text == "" {
		content += t.faint.Render(row.Placeholder)
	}
	return draw.Text(t.faint.Render("[") + draw.Padded(content, min(max(lipgloss.Width(content), 24), formValueWidth-2)) + t.faint.Render("]"))
}
