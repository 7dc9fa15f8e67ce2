package views

import (
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/views/internal/draw"
)

// Question asks before something that cannot be undone.
type Question struct {
	Title, Text string
	Buttons     []Button
}

// Question draws a question with nothing behind it.
func (p Page) Question(question Question) Frame {
	t, width := p.theme(), min(p.panelWidth(), 56)
	return p.compose("WARROOM", "", "", p.inPanel(draw.Stack(lipgloss.Center,
		draw.Space(width), draw.Centred(t.strong, question.Title, width), draw.Blank,
		draw.Centred(t.plain, question.Text, width), draw.Blank,
		t.buttons(question.Buttons...), draw.Blank,
	)))
}

// Report draws a Question whose text is lines from a program, such as an error
// and the end of its log. If they do not fit, it leaves out some in the middle.
func (p Page) Report(r Question) Frame {
	t, width := p.theme(), p.panelWidth()
	var lines []string
	for line := range strings.Lines(r.Text) {
		lines = append(lines, draw.Wrapped(t.plain, engine.PlainText(strings.TrimRight(line, "\n")), width)...)
	}
	const rest = 6 // the border, the title, the buttons and the gaps
	if room := max(p.bodyHeight()-rest, 3); len(lines) > room {
		first := room * 2 / 3
		lines = slices.Concat(lines[:first], []string{t.faint.Render("…")}, lines[len(lines)-(room-first-1):])
	}
	return p.compose("BATTLESHIP", "", "", p.inPanel(draw.Stack(lipgloss.Left,
		draw.Text(t.alert.Render(draw.Padded(r.Title, width))), draw.Blank, draw.Text(lines...), draw.Blank, t.buttons(r.Buttons...),
	)))
}
