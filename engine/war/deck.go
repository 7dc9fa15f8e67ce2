package war

import (
	"math/rand/v2"

	"example.com/warroom/engine"
)

// DeckSize is the number of cards in a game.
const DeckSize = 52

// Deck is all the cards, top first.
type Deck [DeckSize]Card

// NewDeck returns a deck in order of rank.
func NewDeck() Deck {
	var deck Deck
	for i := range deck {
		deck[i] = NewCard(Rank(2+i/4), Suit(i%4))
	}
	return deck
}

// Shuffle makes every order of the cards equally likely.
func (d *Deck) Shuffle(rng *rand.Rand) { shuffle(rng, d[:]) }

// Deal deals the cards alternately into two piles, seat One's first.
func (d *Deck) Deal() [2]Pile {
	var piles [2]Pile
	for i, card := range d {
		piles[engine.Seat(i%2)].PutCard(card)
	}
	return piles
}

// shuffle is Fisher–Yates. It is written out to keep rand.Shuffle's callback
// out of the simulator's innermost loop.
func shuffle(rng *rand.Rand, cards []Card) {
	for i := len(cards) - 1; i > 0; i-- {
		j := rng.IntN(i + 1)
		cards[i], cards[j] = cards[j], cards[i]
	}
}

// Complete reports whether the deck holds every card once.
func (d *Deck) Complete() bool {
	whole := NewDeck()
	return sameCards(d[:], whole[:])
}
