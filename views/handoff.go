package views

import (
	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// Handoff is the screen between two players at one keyboard.
type Handoff struct {
	Contest
	To      engine.Seat
	Log     []battleship.Volley
	Problem string
}

// Handoff draws no board at all. Its prompt is item 0.
func (p Page) Handoff(h Handoff) Frame {
	h.To = clampSeat(h.To)
	t, name, width := p.theme(), h.Names[h.To], min(p.panelWidth(), 60)
	news := draw.Wrapped(t.faint, "No peeking, "+h.Names[h.To.Other()]+".", width)
	if len(h.Log) > 0 {
		news = t.log(h.Names, h.Log, width)
	}
	title := draw.Centred(t.seat[h.To], "Pass the keyboard to "+name, width)
	prompt := "[ " + name + ", press Enter ]"
	if lipgloss.Width(prompt) > width {
		prompt = "[ Press Enter ]"
	}
	// The problem's rows are always there, so that the panel does not jump.
	problem := draw.Centred(t.alert, h.Problem, p.width()).AtLeast(0, 2)
	const rest = 8 // the border, the prompt and the gaps
	news = news[max(len(news)-max(p.bodyHeight()-rest-title.Size.Y-problem.Size.Y, 1), 0):]
	panel := p.inPanel(draw.Stack(lipgloss.Center,
		draw.Space(width), title, draw.Blank, draw.Text(news...), draw.Blank,
		focusAt(draw.Text(t.button.Render(prompt)), draw.Pt(0, 0)).LeadsTo(Target{Kind: OnItem}.zone()), draw.Blank,
	))
	body := draw.Stack(lipgloss.Center, panel, draw.Blank, problem)
	return p.compose("BATTLESHIP", h.Rules.Name, t.score(h.Names, h.Score), body.Shifted(0, min(3, p.bodyHeight()-body.Size.Y)))
}
