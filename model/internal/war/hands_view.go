package war

import (
	"fmt"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/views"
)

// reminder tells of a round that quick hands may have swept away unseen.
func reminder(last views.LastRound, names [2]string) string {
	if last.Cards == 0 {
		return ""
	}
	high, low := last.High.Rank(), last.Low.Rank()
	return fmt.Sprintf("%s took %d cards: %v beat %v.", names[last.Winner], last.Cards, high, low)
}

// handsView says what each seat has to do, and who has just taken the table.
func (p *playback) handsView() [2]views.Hand {
	var hands [2]views.Hand
	playable := p.playableCards()
	for i, binding := range tapKeys(p.people) {
		seat, hand := engine.Seat(i), &hands[i]
		hand.Key = strings.ToUpper(binding.Help().Key) // a small l reads as 1
		hand.Awaited = cardOf(seat, playable) >= 0 && p.early[seat] == 0
		for _, event := range playable {
			if event.Action == war.Lay && event.Seat == seat {
				hand.FaceDown++
			}
		}
	}
	switch onTable := len(p.laid[0]) + len(p.laid[1]); {
	case onTable == 0:
		hands[p.last.Winner].Takes = p.last.Cards
	case p.event.Action == war.Take:
		hands[p.event.Seat].Takes = onTable
	case p.coming(war.Take):
		hands[p.queue[0].Seat].Takes = onTable
	}
	return hands
}
