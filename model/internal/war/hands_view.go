package war

import (
	"fmt"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/views"
)

// haul is what the winner of a round took, and with which card.
type haul struct {
	winner    engine.Seat
	high, low war.Rank
	cards     int
}

// reminder tells of a haul that quick hands may have swept away unseen.
func (h haul) reminder(names [2]string) string {
	if h.cards == 0 {
		return ""
	}
	return fmt.Sprintf("%s took %d cards: %v beat %v.", names[h.winner], h.cards, h.high, h.low)
}

// handsView says what each seat has to do, and who has just taken the table.
func (p *playback) handsView() [2]views.Hand {
	var hands [2]views.Hand
	due := p.due()
	for i, binding := range tapKeys(p.hands) {
		seat, hand := engine.Seat(i), &hands[i]
		hand.Key = binding.Help().Key
		hand.Awaited = cardOf(seat, due) >= 0 && p.early[seat] == 0 && (p.stage == playing || !p.moving())
		for _, event := range due {
			if event.Action == war.Lay && event.Seat == seat {
				hand.FaceDown++
			}
		}
	}
	switch onTable := len(p.laid[0]) + len(p.laid[1]); {
	case onTable == 0:
		hands[p.taken.winner].Takes = p.taken.cards
	case p.event.Action == war.Take:
		hands[p.event.Seat].Takes = onTable
	case p.coming(war.Take):
		hands[p.queue[0].Seat].Takes = onTable
	}
	return hands
}
