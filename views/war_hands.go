package views

import (
	"fmt"

	"example.com/warroom/engine"
	"example.com/warroom/views/internal/draw"
)

// Hand is one seat of a game of War that is played by hand.
type Hand struct {
	Key      string // that turns its card; none for the computer
	Awaited  bool
	FaceDown int // cards still to lay in this war
	Takes    int // cards that it has just won
}

func (f Felt) byHand() bool { return f.Hands[engine.One].Key != "" }

// prompts asks each awaited player for a card, on their own side of the table.
func (t *Theme) prompts(w War, width int) draw.Block {
	var names, requests [2]string
	for seat, hand := range w.Felt.Hands {
		if hand.Awaited {
			names[seat] = t.seat[seat].Render(shortened(w.Names[seat], width/2-3) + ",")
			requests[seat] = t.strong.Render("turn your card")
		}
	}
	row := func(sides [2]string) string { return draw.Spread("  "+sides[0], sides[1]+"  ", width) }
	if width < oneRowWidth {
		return draw.Text(row(names), row(requests))
	}
	return draw.Text(row([2]string{names[0] + " " + requests[0], names[1] + " " + requests[1]}))
}

// markHands lights each awaited pile, and writes on the table's edge its key
// below it and its news above it.
func (t tablePicture) markHands(f Felt) {
	for _, seat := range engine.Seats() {
		hand := f.Hands[seat]
		label := func(y int, text string) {
			x := max(t.margin+(t.card.X-len(text))/2, 1)
			if seat == engine.Two {
				x = t.Size.X - x - len(text)
			}
			for i, glyph := range text {
				t.Set(draw.Pt(x+i, y), glyph, coal, gold)
			}
		}
		if hand.Awaited {
			t.Outline(t.pilePlace(seat), t.card, gold, none)
			label(t.Size.Y-1, " press "+hand.Key+" ")
		}
		switch {
		case hand.Takes > 0:
			label(0, fmt.Sprintf(" +%d cards ", hand.Takes))
		case hand.FaceDown > 0:
			label(0, fmt.Sprintf(" %d face down ", hand.FaceDown))
		}
	}
}

// withHandZones makes each person's half of the table their pile to click, and
// puts the focus on an awaited pile.
func (t tablePicture) withHandZones(table draw.Block, hands [2]Hand) draw.Block {
	half, focused := draw.Pt(t.Size.X/2, t.Size.Y), false
	for i, hand := range hands {
		if hand.Key != "" {
			table = table.WithZone(draw.Zone{At: draw.Pt(i*(t.Size.X-half.X), 0), Size: half, Target: Target{Kind: OnItem, Item: i}.zone()})
		}
		if hand.Awaited && !focused {
			table, focused = focusAt(table, t.pilePlace(engine.Seat(i)).Plus(t.card.X/2, t.card.Y/2)), true
		}
	}
	return table
}
