package sea

import (
	"fmt"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// LargeLog is the result of the shooter's latest volley in large letters, beside the
// log. That volley has the bright line, even if a reply has come since.
func LargeLog(p *layout.Page, names [2]string, volleys []battleship.Volley, shooter engine.Seat, width int) draw.Block {
	const wordWidth = 23
	if len(volleys) == 0 {
		return draw.Text(p.Faint.Render("No shots yet."))
	}
	area := draw.Pt(width-wordWidth, layout.MessagePanelRows)
	letters, lines := []string(nil), FittedLog(p, names, volleys, area)
	for i, volley := range slices.Backward(volleys) {
		if volley.Seat != shooter {
			continue
		}
		style := p.Seat[shooter]
		if volley.Hits() == 0 { // a miss is no event
			style = p.Faint
		}
		for _, row := range p.Lettering(resultWord(volley), false) {
			letters = append(letters, style.Render(row))
		}
		if last := len(volleys) - 1; i < last { // a run of replies must not push this volley's line out
			lines = FittedLog(p, names, volleys[i:i+1], area.Plus(0, -1))
			for _, line := range FittedLog(p, names, volleys[last:], area.Plus(0, -len(lines))) {
				lines = append(lines, p.Faint.Render(ansi.Strip(line)))
			}
		}
		break
	}
	// The usual width of a line keeps the word from sliding about between shots.
	const usualLine = 36
	log := draw.Text(lines...).Shifted(0, (area.Y-len(lines))/2)
	return draw.Beside(draw.Text(letters...).AtLeast(wordWidth, 0), log.AtLeast(usualLine, 0))
}

func resultWord(volley battleship.Volley) string {
	switch {
	case volley.Count(battleship.Sunk) > 0:
		return "SUNK"
	case volley.Hits() > 0:
		return "HIT"
	default:
		return "MISS"
	}
}

// LogLines describes volleys. All but the latest are faint, and the latest is in the
// shooter's colour if it sank a ship. If brief, a salvo wider than width is summed up.
func LogLines(p *layout.Page, names [2]string, volleys []battleship.Volley, width int, brief bool) []string {
	var lines []string
	for i, volley := range volleys {
		seat, style, sunk := volley.Seat, p.Plain, volley.Count(battleship.Sunk)
		if i < len(volleys)-1 {
			style = p.Faint
		} else if sunk > 0 {
			style = p.Seat[seat]
		}
		told := words.Volley(names[seat], volley.Shots)
		if brief && len(volley.Shots) != 1 {
			summary := fmt.Sprintf(" fired %d: %s", len(volley.Shots), words.Count(volley.Hits(), "hit"))
			if sunk > 0 {
				summary += fmt.Sprintf(", %d sunk", sunk)
			}
			told = draw.FirstFitting(width, told, draw.Shortened(names[seat], width-len(summary)-1)+summary+".")
		}
		lines = append(lines, draw.Wrapped(style, told, width)...)
	}
	return lines
}

// FittedLog tells as much of the latest volleys as an area holds.
func FittedLog(p *layout.Page, names [2]string, volleys []battleship.Volley, area draw.Point) []string {
	var lines []string
	for first := range volleys {
		for _, brief := range []bool{false, true} {
			if lines = LogLines(p, names, volleys[first:], area.X, brief); len(lines) <= area.Y {
				return lines
			}
		}
	}
	return lines[:draw.Clamp(area.Y, 0, len(lines))]
}
