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
	const width = 60
	t, name := p.theme(), h.Names[h.To]
	news := []string{t.faint.Render("No peeking, " + h.Names[h.To.Other()] + ".")}
	if len(h.Log) > 0 {
		news = t.log(h.Names, h.Log, width)
	}
	panel := t.framed(draw.Stack(lipgloss.Center,
		draw.Space(width), draw.Text(t.seat[h.To].Render("Pass the keyboard to "+name)), draw.Blank,
		draw.Text(news...), draw.Blank,
		draw.Text(t.button.Render("[ "+name+", press Enter ]")).LeadsTo(Target{Kind: OnItem}.zone()), draw.Blank,
	))
	body := draw.Stack(lipgloss.Center, draw.Blank, draw.Blank, panel, draw.Blank, draw.Text(t.alert.Render(h.Problem)))
	return p.compose("BATTLESHIP", h.Rules.Name, t.score(h.Names, h.Score), body)
}
