package views

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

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

// Form draws a set-up screen.
func (p Page) Form(form Form) Frame {
	form.Focus = within(form.Focus, len(form.Rows)+1)
	p.Notice = cmp.Or(form.Problem, p.Notice)
	picture := p.formPicture(form.Title)
	room := p.bodyHeight() - picture.Size.Y
	// Below a picture at the normal scale the rows are always close together,
	// since a choice that added rows would otherwise move them all.
	tight := picture.Size.Y > 0 && p.scale() == normal
	short := p.narrow() || tight
	var content draw.Block
	if !short {
		content = p.fullForm(form, room-2)
	}
	if short || content.Size.Y+2 > room {
		content = p.shortForm(form, room-2, !tight)
	}
	// A fixed height keeps the rows in place while others come and go below them.
	height := [...]int{normal: 20, large: 24, huge: 26}[p.scale()]
	body := p.inPanel(content.AtLeast(p.formWidth(), 0)).AtLeast(0, min(height, room))
	return p.compose(form.Title, form.Detail, "", draw.Stack(lipgloss.Center, picture, body))
}

func (p Page) formWidth() int {
	return min(p.panelWidth(), [...]int{normal: 72, large: 100, huge: 110}[p.scale()])
}

// labelWidth returns the columns before the values of a form.
func (p Page) labelWidth(form Form) int {
	width := 15 + 5*int(p.scale())
	if p.narrow() {
		width = 2
	}
	for _, row := range form.Rows {
		width = max(width, lipgloss.Width(row.Label)+3)
	}
	return min(width, p.formWidth()/2)
}

// fullForm lays out every row above its hint. To fit a height, a large window
// closes up the last rows, which leaves the choices that add rows in place.
func (p Page) fullForm(form Form, height int) draw.Block {
	indent := p.labelWidth(form) + 1
	parts := []part{{0, draw.Blank}}
	for i, row := range form.Rows {
		parts = append(parts, part{0, p.formRow(form, i)})
		if row.Hint != "" {
			hint := draw.Text(draw.Wrapped(p.theme().faint, row.Hint, p.formWidth()-indent)...)
			parts = append(parts, part{0, hint.Shifted(indent, 0).LeadsTo(Target{Kind: OnItem, Item: i}.zone())})
		}
		parts = append(parts, part{int(p.scale()), draw.Blank})
	}
	return stackFitting(lipgloss.Left, height, append(parts, part{0, p.formButton(form)}, part{int(p.scale()), draw.Blank})...)
}

// shortForm fits a form into a height. It shows the rows around the focus, the
// button, and only the hint of the row in focus. If spaced, it parts the rows
// where there is room.
func (p Page) shortForm(form Form, height int, spaced bool) draw.Block {
	t, width := p.theme(), p.formWidth()
	hintRows, hint := 2, ""
	if p.narrow() {
		hintRows = 3
	}
	if form.Focus < len(form.Rows) {
		hint = form.Rows[form.Focus].Hint
	}
	// Two rows say what is hidden; one is the button and one the rule below it.
	room := max(height-4-hintRows, 1)
	shown := min(room, len(form.Rows))
	first := within(form.Focus-shown/2, len(form.Rows)-shown+1)
	more := func(arrow string, hidden, nearest int) draw.Block {
		if hidden == 0 {
			return draw.Blank
		}
		return draw.Text(t.faint.Render(fmt.Sprintf("  %s %d more", arrow, hidden))).LeadsTo(Target{Kind: OnItem, Item: nearest}.zone())
	}
	rows := []draw.Block{more("↑", first, first-1)}
	for i := first; i < first+shown; i++ {
		if spaced && i > first && 2*shown-1 <= room {
			rows = append(rows, draw.Blank)
		}
		rows = append(rows, p.formRow(form, i))
	}
	rows = append(rows, more("↓", len(form.Rows)-first-shown, first+shown), p.formButton(form), draw.Text(t.faint.Render(strings.Repeat("─", width))))
	above := draw.Stack(lipgloss.Left, rows...)
	return draw.Stack(lipgloss.Left, above, draw.Text(draw.Clamped(t.faint, hint, width, height-above.Size.Y)...).AtLeast(0, hintRows))
}

func (p Page) formRow(form Form, item int) draw.Block {
	t, row, labelWidth := p.theme(), form.Rows[item], p.labelWidth(form)
	width := p.formWidth() - labelWidth
	label := draw.Text(draw.Padded("  "+row.Label, labelWidth-1))
	if item == form.Focus {
		label = draw.Text(draw.Padded(t.accent.Render("▸ "+row.Label), labelWidth-1))
		if !row.Typing || len(row.Options) > 0 {
			label = focusAt(label, draw.Pt(0, 0))
		}
	}
	value := t.options(row, item)
	switch {
	case len(row.Options) == 0:
		value = t.field(row, width)
	case value.Size.X > width:
		value = t.stepper(row, item, width)
	}
	return draw.Beside(label, draw.Space(1), value).LeadsTo(Target{Kind: OnItem, Item: item}.zone())
}

func (p Page) formButton(form Form) draw.Block {
	t, label := p.theme(), "[ "+form.Button+" ]"
	button := draw.Text("  " + t.strong.Render(label))
	if form.Focus == len(form.Rows) {
		button = focusAt(draw.Text(t.accent.Render("▸ ")+t.button.Render(label)), draw.Pt(0, 0))
	}
	indent := min(p.labelWidth(form)-2, p.formWidth()-button.Size.X)
	return button.LeadsTo(Target{Kind: OnItem, Item: len(form.Rows)}.zone()).Shifted(indent, 0)
}

// stepper shows the chosen option alone, between arrows that lead to its neighbours.
func (t *Theme) stepper(row Row, item, width int) draw.Block {
	n, widest := len(row.Options), 0
	chosen := within(row.Chosen, n)
	for _, option := range row.Options {
		widest = max(widest, lipgloss.Width(option))
	}
	arrow := func(text string, step int) draw.Block {
		return draw.Text(t.accent.Render(text)).LeadsTo(Target{Kind: OnOption, Item: item, Option: (chosen + step + n) % n}.zone())
	}
	// The width is the same for every option, so the arrows stay under the pointer.
	widest = min(widest, width-4)
	margin := strings.Repeat(" ", max(widest-lipgloss.Width(row.Options[chosen]), 0)/2)
	return draw.Beside(arrow("◂ ", -1), draw.Text(t.button.Render(draw.Padded(margin+row.Options[chosen], widest))), arrow(" ▸", 1))
}

func (t *Theme) options(row Row, item int) draw.Block {
	var options []draw.Block
	for i, option := range row.Options {
		label := " " + option + " "
		if i == row.Chosen {
			label = t.button.Render("[" + option + "]")
		}
		if i > 0 {
			options = append(options, draw.Space(1))
		}
		options = append(options, draw.Text(label).LeadsTo(Target{Kind: OnOption, Item: item, Option: i}.zone()))
	}
	return draw.Beside(options...)
}

// field draws its own caret, because reverse video vanishes along with colour.
// Text that is wider than the field slides to keep the caret in view.
func (t *Theme) field(row Row, width int) draw.Block {
	width -= 2
	content, caret := row.Text, 0
	if row.Typing {
		runes := []rune(row.Text)
		at := within(row.Caret, len(runes)+1)
		before := string(runes[:at])
		for lipgloss.Width(before) > width-2 {
			first, _ := ansi.FirstGraphemeCluster(before, ansi.GraphemeWidth)
			before = before[len(first):]
		}
		content, caret = before+t.accent.Render("▏")+string(runes[at:]), lipgloss.Width(before)
	}
	if row.Text == "" {
		content += t.faint.Render(row.Placeholder)
	}
	field := draw.Text(t.faint.Render("[") + draw.Padded(content, min(max(lipgloss.Width(content), 24), width)) + t.faint.Render("]"))
	if row.Typing {
		return focusAt(field, draw.Pt(1+caret, 0))
	}
	return field
}
