// Package shotlog tells the latest volleys of a game of Battleship.
package shotlog

import (
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/internal/draw"
	"example.com/warroom/views/internal/layout"
	"example.com/warroom/views/internal/phrase"
	"example.com/warroom/views/internal/safe"
)

// Large is the result of the latest volley in large letters, beside the log.
func Large(p *layout.Page, names [2]string, volleys []battleship.Volley, width int) draw.Block {
	const wordWidth = 23
	if len(volleys) == 0 {
		return draw.Text(p.Faint.Render("No shots yet."))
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
	for _, row := range p.Lettering(word, false) {
		letters = append(letters, p.Seat[safe.Seat(latest.Seat)].Render(row))
	}
	log := draw.Text(Fitted(p, names, volleys, draw.Pt(width-wordWidth, layout.MessagePanelRows))...)
	// The usual width of a line keeps the word from sliding about between shots.
	const usualLine = 36
	return draw.Beside(draw.Text(letters...).AtLeast(wordWidth, 0), log.Shifted(0, (layout.MessagePanelRows-log.Size.Y)/2).AtLeast(usualLine, 0))
}

// Lines describes volleys. All but the latest are faint, and the latest is in the
// shooter's colour if it sank a ship.
func Lines(p *layout.Page, names [2]string, volleys []battleship.Volley, width int) []string {
	return worded(p, names, volleys, width, phrase.Volley)
}

func worded(p *layout.Page, names [2]string, volleys []battleship.Volley, width int, words func(string, []battleship.Shot) string) []string {
	var lines []string
	for i, volley := range volleys {
		fg := p.Faint
		if i == len(volleys)-1 {
			fg = p.Plain
			for _, shot := range volley.Shots {
				if shot.Result == battleship.Sunk {
					fg = p.Seat[safe.Seat(volley.Seat)]
				}
			}
		}
		lines = append(lines, draw.Wrapped(fg, words(names[safe.Seat(volley.Seat)], volley.Shots), width)...)
	}
	return lines
}

// Fitted tells as much of the latest volleys as an area holds.
func Fitted(p *layout.Page, names [2]string, volleys []battleship.Volley, area draw.Point) []string {
	brief := func(name string, shots []battleship.Shot) string { return phrase.BriefVolley(name, shots, area.X) }
	var lines []string
	for ; len(volleys) > 0; volleys = volleys[1:] {
		lines = Lines(p, names, volleys, area.X)
		if len(lines) > area.Y {
			lines = worded(p, names, volleys, area.X, brief)
		}
		if len(lines) <= area.Y {
			break
		}
	}
	return lines[:min(len(lines), max(area.Y, 0))]
}
