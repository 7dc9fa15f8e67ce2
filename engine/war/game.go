// Package war holds the rules of the card game War.
//
// A Game decides a whole round at once and reports it as a list of events, so
// a screen only has to show them and its pace can never change the result.
package war

import (
	"math/rand/v2"
	"slices"

	"example.com/warroom/engine"
)

// Ending says why a game ended.
type Ending uint8

// The ways for a game to end.
const (
	NotEnded   Ending = iota
	OutOfCards        // the loser has no cards
	Exhausted         // the last cards of both players tied
	Forfeited         // one player, or both, could not afford a war
	Repeated          // an earlier position came back
	RoundLimit        // the agreed number of rounds was played
)

// Story is a game so far, in figures.
type Story struct {
	Rounds      int
	Wars        int
	WarsWon     [2]int // rounds that each seat won by war
	LongestWar  int    // the most wars in one round
	BiggestHaul int    // the most cards won in one round
	Ending      Ending
}

// Game is one game of War. A copy of it is an independent game.
type Game struct {
	rules    Rules
	piles    [2]Pile
	winnings [DeckSize]Card // holds a round's winnings, so that rounds never allocate
	story    Story
	outcome  engine.Outcome
	repeatAt int // the round after which a position first returns, if one does
}

// New returns a game between two piles, neither of them empty.
func New(rules Rules, piles [2]Pile) Game {
	game := Game{rules: rules, piles: piles}
	if rules.Pickup == InOrder {
		game.repeatAt = firstRepeat(game)
	}
	return game
}

// Outcome says how the game stands.
func (g *Game) Outcome() engine.Outcome { return g.outcome }

// Story returns the game's figures so far.
func (g *Game) Story() Story { return g.story }

// Counts returns the size of each seat's pile.
func (g *Game) Counts() [2]int { return [2]int{g.piles[0].Size(), g.piles[1].Size()} }

// Play decides the next round. Once the game is over, rounds are empty.
func (g *Game) Play(rng *rand.Rand) Round {
	var round Round
	if !g.outcome.Over() {
		g.play(rng, &round)
	}
	return round
}

// Finish plays to the end as Play would, without listing events.
func (g *Game) Finish(rng *rand.Rand) {
	for !g.outcome.Over() {
		g.play(rng, nil)
	}
}

func (g *Game) play(rng *rand.Rand, log *Round) {
	winner, won := g.contest(log)
	if g.rules.Pickup == Shuffled {
		shuffle(rng, won)
	}
	g.collect(log, winner, won)
}

// collect puts the cards won under the winner's pile, and sees if that ends
// the game.
func (g *Game) collect(log *Round, winner engine.Seat, won []Card) {
	if len(won) == 0 {
		return
	}
	g.story.BiggestHaul = max(g.story.BiggestHaul, len(won))
	pile := &g.piles[winner&1]
	for _, card := range won {
		pile.PutCard(card)
	}
	if log != nil {
		log.note(Take, winner, 0)
		log.Pickup = slices.Clone(won)
	}
	switch {
	case g.piles[winner.Other()&1].NoMoreCards():
		g.end(engine.WinFor(winner), OutOfCards)
	case g.story.Rounds == g.repeatAt:
		g.end(engine.Draw, Repeated)
	case g.story.Rounds == g.rules.Rounds:
		g.end(g.leader(), RoundLimit)
	}
}

func (g *Game) leader() engine.Outcome {
	switch counts := g.Counts(); {
	case counts[engine.One] > counts[engine.Two]:
		return engine.OneWins
	case counts[engine.One] < counts[engine.Two]:
		return engine.TwoWins
	default:
		return engine.Draw
	}
}

func (g *Game) end(outcome engine.Outcome, why Ending) {
	g.outcome, g.story.Ending = outcome, why
}

// Aces returns the Aces in each seat's pile, in the order of their suits.
func (g *Game) Aces() (aces [2][]Card) {
	for seat, pile := range g.piles {
		for !pile.NoMoreCards() {
			if card := pile.NextCard(); card.Rank() == Ace {
				aces[seat] = append(aces[seat], card)
			}
		}
		slices.Sort(aces[seat])
	}
	return aces
}
