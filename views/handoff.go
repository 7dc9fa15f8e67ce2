package views

import (
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// Handoff is the screen between two players at one keyboard.
type Handoff struct {
	GameHeader
	To      engine.Seat
	Log     []battleship.Volley
	Problem string
}

// Handoff draws no board at all. Its prompt is item 0.
func (page Page) Handoff(h Handoff) layout.Frame {
	p := page.layout()
	name, width := h.Names[h.To], min(p.Width, p.TitleSize().X)
	title := draw.Centred(p.Seat[h.To].Bold(), "Pass the keyboard to "+name, width)
	prompt := draw.FirstFitting(width, "[ "+name+", press Enter ]", "[ Press Enter ]")
	button := draw.FocusAt(draw.Text(p.Button.Render(prompt)), draw.Pt(0, 0)).LeadsTo(draw.Item(0))
	// The problem's rows are always there, so that nothing jumps.
	problem := draw.Centred(p.Alert, h.Problem, p.Width).AtLeast(0, 2)

	const rest, leastPicture = 4, 4 // the button and the gaps; a name above the waves
	room := p.BodyHeight - rest - title.Size.Y - problem.Size.Y
	news := draw.Centred(p.Faint, "No peeking, "+h.Names[h.To.Other()]+".", width)
	if len(h.Log) > 0 {
		news = draw.Text(sea.FittedLog(p, h.Names, h.Log, draw.Pt(width, max(room-leastPicture, 1)))...)
	}
	var picture draw.Block
	if rows := min(room-news.Size.Y, p.TitleSize().Y+2*int(p.Scale)); rows >= leastPicture {
		picture = handoffPicture(p, name, draw.SeatColours[h.To], draw.Pt(width, rows))
	}
	body := draw.Stack(draw.Centre, picture, draw.Blank, title, draw.Blank, news, draw.Blank, button, problem)
	return p.Compose("BATTLESHIP", h.Rules.Name, p.Score(h.Names, h.Score), body)
}

var moon = draw.Sprite{" ▄██▀", "███  ", " ▀██▄"}

// handoffPicture draws the next player's name above a ship in the fog.
func handoffPicture(p *layout.Page, name string, colour draw.Colour, size draw.Point) draw.Block {
	c := draw.NewCanvas(size, draw.Navy)
	horizon := size.Y - 2 - size.Y/8
	sea.Night(c, horizon)
	sky := draw.Pt(size.X-2, horizon+1)
	if sky.Y >= len(sea.Flagship)+3 {
		sky.Y -= len(sea.Flagship)
		// The fog lies in streaks that lengthen towards the water.
		for y := range len(sea.Flagship) - 1 {
			for x := range size.X {
				if (x+y*11)%29 < 22-7*y {
					c.Set(draw.Pt(x, horizon-y), '─', draw.Ripple, draw.None)
				}
			}
		}
		sea.StampFlagship(c, c.CentredLeft(sea.Flagship), horizon)
	}
	letters := nameLetters(p, name, sky)
	corner := draw.Pt(c.CentredLeft(letters), (sky.Y-len(letters)+1)/2)
	if corner.X > 13 && sky.Y > len(moon) {
		c.Stamp(draw.Pt(size.X-10, 1), moon, draw.Heat4)
	}
	c.Fill(corner, letters.Size(), ' ', draw.None, draw.Navy)
	c.Stamp(corner, letters, colour)
	return p.Paint(c)
}

// nameLetters spells a name as large as an area allows, or else the word NEXT.
func nameLetters(p *layout.Page, name string, area draw.Point) draw.Sprite {
	name = strings.ToUpper(name)
	if name != "" && !strings.ContainsFunc(name, func(r rune) bool { return draw.Font[r][0] == "" }) {
		for _, large := range []bool{true, false} {
			if word := p.Lettering(name, large); word.Size().X <= area.X && len(word) <= area.Y {
				return word
			}
		}
	}
	return p.Lettering("NEXT", area.Y > 5 && area.X > 44)
}
