package views

import (
	"strings"

	"github.com/charmbracelet/bubbles/key"

	"example.com/warroom/engine"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
	"example.com/warroom/views/sea"
)

// Switching is the screen between two players at one keyboard. Its boards must show no fleet.
type Switching struct {
	Battle
	To      engine.Seat
	Key     key.Binding // that switches players
	Refused bool        // another key has been pressed
}

// Switching draws the battle as it was, with the next player's name in place of the second board.
func (page Page) Switching(s Switching) layout.Frame {
	p := page.layout()
	name, press := s.Names[s.To], "press "+words.Capital(s.Key.Help().Key)+" to switch players."
	s.Prompt.Text = draw.FirstFitting(p.Width, name+", "+press, words.Capital(press))
	s.Boards[1].Cover = func(size draw.Point) draw.Block { return nextPlayerPanel(p, s, size) }
	alone := p.Small && sea.OneAtATime(p, s.Boards)
	s.OtherBoard = alone && len(s.Log) == 0 // with no shot to show, the name takes the room
	switch over := s.Names[s.To.Other()] + ", your turn is over."; {
	case s.Refused && p.Small:
		s.Prompt.Problem = over + "\n" + s.Prompt.Text
	case s.Refused:
		s.Prompt.Problem = over + " " + s.Prompt.Text
	case alone && !s.OtherBoard:
		s.Prompt.Text = "Pass the keyboard to " + name + ".\n" + s.Prompt.Text
	}
	s.Turn = max(s.Turn, 1)
	return page.Battle(s.Battle)
}

// nextPlayerPanel draws a name above a ship at night, and below that the button that switches.
func nextPlayerPanel(p *layout.Page, s Switching, size draw.Point) draw.Block {
	name := s.Names[s.To]
	button := draw.Text(p.Button.Render("[ " + words.Capital(s.Key.Help().Key) + " ]"))
	caption := draw.Stack(draw.Centre,
		draw.Centred(p.Seat[s.To].Bold(), "Pass the keyboard to "+name, size.X),
		draw.ClickPresses(draw.FocusAt(button, draw.Pt(0, 0)), layout.FirstKey(s.Key)))

	c := draw.NewCanvas(size.Plus(0, -caption.Size.Y), draw.Navy)
	horizon := c.Size.Y - 2 - c.Size.Y/12
	sea.Night(c, horizon)
	sky := draw.Pt(size.X-2, horizon)
	letters := nameLetters(p, name, sky)
	if ship := sea.Flagship.Size(); sky.Y >= len(letters)+ship.Y && size.X >= ship.X-2 {
		sky.Y -= ship.Y - 1
		sea.StampFlagship(c, c.CentredLeft(sea.Flagship), horizon)
	}
	corner := draw.Pt(c.CentredLeft(letters), (sky.Y-len(letters)+1)/2)
	c.Fill(corner, letters.Size(), ' ', draw.None, draw.Navy)
	c.Stamp(corner, letters, draw.SeatColours[s.To])
	return draw.Stack(draw.Centre, p.Paint(c), caption)
}

// nameLetters spells a name as large as an area allows, or else its initials, or else the word NEXT.
func nameLetters(p *layout.Page, name string, area draw.Point) draw.Sprite {
	spelt, initials := layout.Spelling(name), ""
	for word := range strings.FieldsSeq(spelt) {
		initials += word[:1]
	}
	for _, word := range []string{spelt, initials, "NEXT"} {
		for _, letters := range []draw.Sprite{twiceAsLarge(p.Lettering(word, true)), p.Lettering(word, true), p.Lettering(word, false)} {
			if word != "" && letters.Size().X <= area.X && len(letters) <= area.Y {
				return letters
			}
		}
	}
	return nil
}

func twiceAsLarge(letters draw.Sprite) (large draw.Sprite) {
	for _, row := range letters {
		row = strings.NewReplacer("█", "██", " ", "  ").Replace(row)
		large = append(large, row, row)
	}
	return large
}
