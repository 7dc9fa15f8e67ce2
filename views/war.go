package views

import (
	"fmt"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/words"
	"example.com/warroom/views/cards"
	"example.com/warroom/views/draw"
	"example.com/warroom/views/layout"
)

// War is a game of War in progress.
type War struct {
	Names         [2]string
	Detail        string // for the header, such as "round 37"
	Table         cards.Table
	Caption       string
	Lead          []int // seat One's cards after each round so far
	Speed, Speeds int
	Paused        bool
}

// oneRowWidth is the least at which both names fit on a row with their words.
const oneRowWidth = 76

// War draws the card table and who is ahead.
func (page Page) War(w War) layout.Frame {
	p := page.layout()
	width := p.Width
	piles := w.Table.Piles
	counts := pileCounts(p, w.Names, piles, width)
	caption := p.Strong
	if w.Table.Motion == cards.Declaring {
		caption = p.Alert
	}
	status := "speed " + p.Accent.Render(strings.Repeat("■", w.Speed+1)) + p.Faint.Render(strings.Repeat("□", max(w.Speeds-w.Speed-1, 0)))
	if paused := p.Button.Render(" paused "); w.Paused {
		status = p.HeaderStatus("WAR", paused+"  "+status, paused)
	}
	var prompts draw.Block
	if w.Table.Hands[engine.One].Key != "" { // the game is played by hand
		status, prompts = "", turnPrompts(p, w, width)
	} else if !p.Small {
		prompts = draw.Blank
	}
	// The caption keeps one height, so that the table stays still.
	words := draw.Stack(draw.Centre, prompts, draw.Paragraph(caption, draw.Centre, w.Caption, width).AtLeast(0, 2))
	table := cards.DrawTable(p, w.Table, counts.Size.Y+prompts.Size.Y+2+cards.MinGraphRows)
	top := draw.Stack(draw.Centre, counts, table, words)
	graph := cards.LeadGraph(p, w.Names, w.Lead, draw.Pt(width, min(p.BodyHeight-top.Size.Y, cards.GraphRows(p))))
	if w.Table.Motion == cards.TurningUp {
		graph = cards.FaceDownCards(p, w.Table.Laid, graph.Size)
	}
	return p.Compose("WAR", w.Detail, status, draw.Stack(draw.Centre, top, graph))
}

// pileCounts says how many cards each player has, and how many are on the table.
func pileCounts(p *layout.Page, names [2]string, piles [2]int, width int) draw.Block {
	var cards [2]string
	for seat, name := range names {
		names[seat], cards[seat] = p.Seat[seat].Render(draw.Shortened(name, width/2-3)), words.Count(piles[seat], "card")
	}
	middle := p.Faint.Render(fmt.Sprintf("%d on the table", war.DeckSize-piles[0]-piles[1]))
	row := func(left, middle, right string) string {
		side := max(width-draw.Width(middle), 0) / 2
		return draw.Padded("  "+left, side) + draw.Spread(middle, right+"  ", width-side)
	}
	if width < oneRowWidth {
		return draw.Text(row(names[0], "", names[1]), row(cards[0], middle, cards[1]))
	}
	return draw.Text(row(names[0]+" · "+cards[0], middle, names[1]+" · "+cards[1]))
}

// turnPrompts asks each awaited player for a card, on their own side of the table.
func turnPrompts(p *layout.Page, w War, width int) draw.Block {
	var names, requests [2]string
	for seat, hand := range w.Table.Hands {
		if hand.Awaited {
			names[seat] = p.Seat[seat].Render(draw.Shortened(w.Names[seat], width/2-3) + ",")
			requests[seat] = p.Strong.Render("turn your card")
		}
	}
	row := func(sides [2]string) string { return draw.Spread("  "+sides[0], sides[1]+"  ", width) }
	if width < oneRowWidth {
		return draw.Text(row(names), row(requests))
	}
	return draw.Text(row([2]string{names[0] + " " + requests[0], names[1] + " " + requests[1]}))
}
