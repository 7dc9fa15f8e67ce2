package war

import (
	"fmt"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/words"
	"example.com/warroom/views"
	"example.com/warroom/views/cards"
)

func (p *playback) view(names [2]string) views.War {
	view := views.War{Names: names, Table: p.table(), Caption: p.caption(names), Lead: p.lead}
	view.Detail = words.WarRound(p.game.Story().Rounds)
	if limit := p.moves.Rules.Rounds; limit > 0 {
		view.Detail += fmt.Sprintf(" of %d", limit)
	}
	return view
}

func (p *playback) ending(header record.Header) views.WarOver {
	winner, won := p.game.Outcome().Winner()
	return views.WarOver{
		Names: header.Names(), Score: header.Score.After(p.game.Outcome()), Outcome: p.game.Outcome(),
		Story: p.game.Story(), Piles: p.game.Counts(), Lead: p.lead, Lost: won && p.byHand() && !p.isPerson(winner),
	}
}

func (p *playback) table() cards.Table {
	table := cards.Table{Piles: p.piles, Laid: p.laid, AtWar: p.wars > 0, Mover: p.event.Seat, Progress: 1, Aces: p.aces}
	if table.Decided = p.coming(war.Take) || p.event.Action == turnUp; table.Decided {
		table.Winner, table.Shown = p.queue[0].Seat, p.event.Card
	}
	if p.allTurnedUp() {
		table.Shown = war.Captured(p.round, table.Winner)
	}
	if motion, _ := p.pace(); p.moving() {
		table.Progress = float64(p.elapsed) / float64(motion)
	}
	if p.byHand() {
		table.Hands = p.handsView()
	}
	if !p.ended {
		table.Motion = [...]cards.Motion{
			war.Turn: cards.Playing, war.Lay: cards.Playing, war.TurnAgain: cards.Returning,
			war.Declare: cards.Declaring, war.Take: cards.Sweeping, war.Concede: cards.Still, turnUp: cards.TurningUp,
		}[p.event.Action]
	}
	return table
}

// coming reports whether the event on show has landed, and action is next.
func (p *playback) coming(action war.Action) bool {
	return !p.moving() && len(p.queue) > 0 && p.queue[0].Action == action
}

// caption tells what is happening, without giving away a card still in flight.
func (p *playback) caption(names [2]string) string {
	const declared = "W A R !  "
	name := names[p.event.Seat]
	switch action := p.event.Action; {
	case p.coming(war.Take), action == turnUp:
		return p.verdict(names, p.queue[0].Seat)
	case action == war.Take && p.moving():
		return p.verdict(names, p.event.Seat)
	case action == war.Concede:
		return name + " has too few cards for the war."
	case action == war.TurnAgain:
		return fmt.Sprintf("%s%s has no card left, and turns the %v again.", declared, name, p.event.Card.Rank())
	case action == war.Declare && p.wars > 1, p.coming(war.Declare) && p.wars > 0:
		return fmt.Sprintf("%sTied again, on %vs.", declared, p.top(engine.One).Rank())
	case action == war.Declare, p.coming(war.Declare):
		return fmt.Sprintf("%sTwo %vs.", declared, p.top(engine.One).Rank())
	case action == war.Turn && p.wars > 0 && p.piles[p.event.Seat] == 0:
		return declared + name + " turns the last card."
	case p.wars > 0:
		return fmt.Sprintf("%s%d cards at stake.", declared, len(p.laid[0])+len(p.laid[1]))
	case p.byHand():
		return reminder(p.last, names)
	default:
		return ""
	}
}

// allTurnedUp reports whether a war is won, and its last card is to be seen.
func (p *playback) allTurnedUp() bool {
	_, more := p.nextToTurnUp()
	return p.wars > 0 && !more && (p.coming(war.Take) || p.event.Action == war.Take)
}

func (p *playback) verdict(names [2]string, winner engine.Seat) string {
	onTable := len(p.laid[0]) + len(p.laid[1])
	if p.allTurnedUp() {
		return words.WarCaptured(names[winner], onTable, war.Captured(p.round, winner))
	}
	return words.WarTaken(names[winner], p.top(winner), p.top(winner.Other()), onTable)
}

// top returns the card that seat laid last.
func (p *playback) top(seat engine.Seat) war.Card {
	return p.laid[seat][len(p.laid[seat])-1].Card
}

// reminder tells of a round that quick hands may have swept away unseen.
func reminder(last lastRound, names [2]string) string {
	if last.cards == 0 {
		return ""
	}
	high, low := last.high.Rank(), last.low.Rank()
	return fmt.Sprintf("%s took %d cards: %v beat %v.", names[last.winner], last.cards, high, low)
}

// handsView says what each seat has to do, and who has just taken the table.
func (p *playback) handsView() [2]cards.Hand {
	var hands [2]cards.Hand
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
		hands[p.last.winner].Takes = p.last.cards
	case p.event.Action == war.Take:
		hands[p.event.Seat].Takes = onTable
	case p.coming(war.Take), p.event.Action == turnUp:
		hands[p.queue[0].Seat].Takes = onTable
	}
	return hands
}
