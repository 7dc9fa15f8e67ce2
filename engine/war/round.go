package war

import "example.com/warroom/engine"

// Action is a kind of Event.
type Action uint8

// The things that happen in a round.
const (
	Turn      Action = iota // Seat turns Card face up
	Lay                     // Seat lays Card face down
	TurnAgain               // Seat has nothing left and turns Card, the tied one, again
	Declare                 // the cards tie: war
	Take                    // Seat takes every card on the table
	Concede                 // Seat is too short for the war and forfeits
)

// Event is one thing that a spectator sees.
type Event struct {
	Action Action
	Seat   engine.Seat
	Card   Card
}

// Round is one round, already decided, as a list of events to be shown.
type Round struct {
	Events []Event
	// Pickup holds the cards won, in the order that they went under the pile.
	Pickup []Card
}

// note adds an event, unless r is nil because events are not wanted.
func (r *Round) note(action Action, seat engine.Seat, card Card) {
	if r != nil {
		r.Events = append(r.Events, Event{action, seat, card})
	}
}

// contest plays cards until one is higher, and returns the winner and the
// cards won: the winner's as laid, then the loser's. It wins no cards if the
// game ends during a war.
func (g *Game) contest(log *Round) (engine.Seat, []Card) {
	g.story.Rounds++
	one, two := g.piles[engine.One].NextCard(), g.piles[engine.Two].NextCard()
	log.note(Turn, engine.One, one)
	log.note(Turn, engine.Two, two)
	if one.Rank() == two.Rank() {
		return g.fightWars(log, [2]Card{one, two})
	}
	winner := engine.One
	if two > one {
		winner = engine.Two
	}
	g.winnings[0], g.winnings[1] = max(one, two), min(one, two)
	return winner, g.winnings[:2]
}

// fightWars fights wars over the tied cards until one is won.
func (g *Game) fightWars(log *Round, up [2]Card) (engine.Seat, []Card) {
	var laid [2]Pile
	laid[engine.One].PutCard(up[engine.One])
	laid[engine.Two].PutCard(up[engine.Two])
	for wars := 1; up[engine.One].Rank() == up[engine.Two].Rank(); wars++ {
		if g.piles[engine.One].NoMoreCards() && g.piles[engine.Two].NoMoreCards() {
			g.end(engine.Draw, Exhausted)
			return engine.One, nil
		}
		g.story.Wars++
		g.story.LongestWar = max(g.story.LongestWar, wars)
		log.note(Declare, engine.One, up[engine.One])
		if g.rules.Short == Forfeit && g.forfeit(log) {
			return engine.One, nil
		}
		g.layFaceDown(log, &laid)
		for _, seat := range engine.Seats() {
			if g.piles[seat].NoMoreCards() {
				log.note(TurnAgain, seat, up[seat])
				continue
			}
			up[seat] = g.piles[seat].NextCard()
			laid[seat].PutCard(up[seat])
			log.note(Turn, seat, up[seat])
		}
	}
	winner := engine.One
	if up[engine.Two] > up[engine.One] {
		winner = engine.Two
	}
	g.story.WarsWon[winner]++
	won := g.winnings[:0]
	for _, seat := range [2]engine.Seat{winner, winner.Other()} {
		for !laid[seat].NoMoreCards() {
			won = append(won, laid[seat].NextCard())
		}
	}
	return winner, won
}

// layFaceDown has the players lay cards by turns, each keeping one to turn.
func (g *Game) layFaceDown(log *Round, laid *[2]Pile) {
	for range g.rules.FaceDown {
		for _, seat := range engine.Seats() {
			if g.piles[seat].Size() > 1 {
				card := g.piles[seat].NextCard()
				laid[seat].PutCard(card)
				log.note(Lay, seat, card)
			}
		}
	}
}

// forfeit ends the game if a player cannot afford the war, and says if it did.
func (g *Game) forfeit(log *Round) bool {
	for _, seat := range engine.Seats() {
		if g.piles[seat].Size() > g.rules.FaceDown {
			continue
		}
		log.note(Concede, seat, 0)
		if g.outcome.Over() {
			g.end(engine.Draw, Forfeited)
		} else {
			g.end(engine.WinFor(seat.Other()), Forfeited)
		}
	}
	return g.outcome.Over()
}

// Captured returns the best card that the loser of a round lost.
func Captured(round []Event, winner engine.Seat) (best Card) {
	for _, event := range round {
		if event.Seat != winner && (event.Action == Turn || event.Action == Lay) {
			best = max(best, event.Card)
		}
	}
	return best
}
