package views

import (
	"github.com/charmbracelet/lipgloss"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
)

// messagePanelRows is the height of what a message panel holds.
const messagePanelRows = 3

// messagePanel centres a block in a border of a fixed size, for a large window.
func (t *Theme) messagePanel(b draw.Block, width int) draw.Block {
	inside := draw.Pt(width-2, messagePanelRows)
	b = b.Window(0, inside)
	return b.Shifted((inside.X-b.Size.X)/2, (inside.Y-b.Size.Y)/2).AtLeast(inside.X, inside.Y).Framed(t.faint, 0)
}

// lonePanelWidth returns the width of the message panel below a lone board.
func (p Page) lonePanelWidth() int { return max(p.fleetWidth(), 75) }

// news is the result of the latest volley in large letters, beside the log.
func (t *Theme) news(names [2]string, volleys []battleship.Volley, width int) draw.Block {
	const wordWidth = 23
	if len(volleys) == 0 {
		return draw.Text(t.faint.Render("No shots yet."))
	}
	latest, word := volleys[len(volleys)-1], "MISS"
	for _, shot := range latest.Shots {
		switch {
		case shot.Result == battleship.Sunk:
			word = "SUNK"
		case shot.Result == battleship.Hit && word == "MISS":
			word = "HIT"
		}
	}
	var letters []string
	for _, row := range t.lettering(word, false) {
		letters = append(letters, t.seat[clampSeat(latest.Seat)].Render(row))
	}
	log := draw.Text(t.fittedLog(names, volleys, draw.Pt(width-wordWidth, messagePanelRows))...)
	// The usual width of a line keeps the word from sliding about between shots.
	const usualLine = 36
	return draw.Beside(draw.Text(letters...).AtLeast(wordWidth, 0), log.Shifted(0, (messagePanelRows-log.Size.Y)/2).AtLeast(usualLine, 0))
}

// centredPrompt is a prompt in the middle of a width.
func (t *Theme) centredPrompt(p Prompt, width int) draw.Block {
	var lines []draw.Block
	for _, line := range t.prompt(p, width) {
		lines = append(lines, draw.Text(line).Shifted((width-lipgloss.Width(line))/2, 0))
	}
	return draw.Stack(lipgloss.Left, lines...).AtLeast(width, 0)
}
