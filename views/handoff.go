package views

import (
	"strings"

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
	t, name, width := p.theme(), h.Names[h.To], min(p.width(), p.titleSize().X)
	title := draw.Centred(t.seat[h.To].Bold(true), "Pass the keyboard to "+name, width)
	prompt := firstFitting(width, "[ "+name+", press Enter ]", "[ Press Enter ]")
	button := focusAt(draw.Text(t.button.Render(prompt)), draw.Pt(0, 0)).LeadsTo(Target{Kind: OnItem}.zone())
	// The problem's rows are always there, so that nothing jumps.
	problem := draw.Centred(t.alert, h.Problem, p.width()).AtLeast(0, 2)

	const rest, leastPicture = 4, 4 // the button and the gaps; a name above the waves
	room := p.bodyHeight() - rest - title.Size.Y - problem.Size.Y
	news := draw.Centred(t.faint, "No peeking, "+h.Names[h.To.Other()]+".", width)
	if len(h.Log) > 0 {
		news = draw.Text(t.fittedLog(h.Names, h.Log, draw.Pt(width, max(room-leastPicture, 1)))...)
	}
	var picture draw.Block
	if rows := min(room-news.Size.Y, p.titleSize().Y+2*int(p.scale())); rows >= leastPicture {
		picture = t.handoffPicture(name, seatColours[h.To], draw.Pt(width, rows))
	}
	body := draw.Stack(lipgloss.Center, picture, draw.Blank, title, draw.Blank, news, draw.Blank, button, problem)
	return p.compose("BATTLESHIP", h.Rules.Name, t.score(h.Names, h.Score), body)
}

var moon = draw.Sprite{" ▄██▀", "███  ", " ▀██▄"}

// handoffPicture draws the next player's name above a ship in the fog.
func (t *Theme) handoffPicture(name string, colour draw.Colour, size draw.Point) draw.Block {
	c := draw.NewCanvas(size, deep)
	horizon := size.Y - 2 - size.Y/8
	nightSea(c, horizon)
	sky := draw.Pt(size.X-2, horizon+1)
	if sky.Y >= len(flagship)+3 {
		sky.Y -= len(flagship)
		ship := draw.Pt((size.X-flagship.Size().X)/2, sky.Y)
		// The fog lies in streaks that lengthen towards the water.
		for y := range len(flagship) - 1 {
			for x := range size.X {
				if (x+y*11)%29 < 22-7*y {
					c.Set(draw.Pt(x, horizon-y), '─', ripple, none)
				}
			}
		}
		stampShip(c, ship, flagship)
	}
	letters := t.nameLetters(name, sky)
	corner := draw.Pt((size.X-letters.Size().X)/2, (sky.Y-len(letters)+1)/2)
	if corner.X > 13 && sky.Y > len(moon) {
		c.Stamp(draw.Pt(size.X-10, 1), moon, heat4)
	}
	c.Fill(corner, letters.Size(), ' ', none, deep)
	c.Stamp(corner, letters, colour)
	return t.paint(c)
}

// nameLetters spells a name as large as an area allows, or else the word NEXT.
func (t *Theme) nameLetters(name string, area draw.Point) draw.Sprite {
	name = strings.ToUpper(name)
	if name != "" && !strings.ContainsFunc(name, func(r rune) bool { return letters[r][0] == "" }) {
		for _, large := range []bool{true, false} {
			if word := t.lettering(name, large); word.Size().X <= area.X && len(word) <= area.Y {
				return word
			}
		}
	}
	return t.lettering("NEXT", area.Y > 5 && area.X > 44)
}
