package views

import (
	"slices"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// Question asks before something that cannot be undone.
type Question struct {
	Title, Text string
	Buttons     []layout.Button
}

// Question draws a question with nothing behind it.
func (page Page) Question(question Question) layout.Frame {
	p := page.layout()
	width := min(p.PanelWidth, 56)
	return p.Compose("WARROOM", "", "", p.InPanel(draw.Stack(draw.Centre,
		draw.Space(width), draw.Centred(p.Strong, question.Title, width), draw.Blank,
		draw.Centred(p.Plain, question.Text, width), draw.Blank,
		p.Buttons(question.Buttons...), draw.Blank,
	)))
}

// Report draws a Question whose text is lines from a program, such as an error
// and the end of its log. If they do not fit, it leaves out some in the middle.
func (page Page) Report(r Question) layout.Frame {
	p := page.layout()
	width := p.PanelWidth
	var lines []string
	for line := range strings.Lines(r.Text) {
		lines = append(lines, draw.Wrapped(p.Plain, engine.PlainText(strings.TrimRight(line, "\n")), width)...)
	}
	const rest = 6 // the border, the title, the buttons and the gaps
	if room := max(p.BodyHeight-rest, 3); len(lines) > room {
		first := room * 2 / 3
		lines = slices.Concat(lines[:first], []string{p.Faint.Render("…")}, lines[len(lines)-(room-first-1):])
	}
	return p.Compose("BATTLESHIP", "", "", p.InPanel(draw.Stack(draw.Left,
		draw.Text(p.Alert.Render(draw.Padded(r.Title, width))),
		draw.Blank,
		draw.Text(lines...),
		draw.Blank,
		p.Buttons(r.Buttons...),
	)))
}

// Message is a screen that only says something.
type Message struct{ Title, Headline, Text string }

// Message draws a headline above a sentence.
func (page Page) Message(m Message) layout.Frame {
	p := page.layout()
	headline, text := draw.Centred(p.Strong, m.Headline, p.PanelWidth), draw.Centred(p.Faint, m.Text, p.PanelWidth)
	return p.Compose(m.Title, "", "", p.InPanel(draw.Stack(draw.Centre, draw.Blank, headline, text, draw.Blank)))
}
