package war

import (
	"fmt"
	"strconv"
	"strings"
)

// Rank is a card's value, from 2 to Ace.
type Rank uint8

// The ranks above 10. Aces are high.
const (
	Jack Rank = iota + 11
	Queen
	King
	Ace
)

// Symbol returns the rank as printed in a card's corner, such as "10" or "K".
func (r Rank) Symbol() string {
	if r < Jack {
		return strconv.Itoa(int(r))
	}
	return r.String()[:1]
}

// String returns the rank's name, such as "10" or "King".
func (r Rank) String() string {
	if r < Jack || r > Ace {
		return strconv.Itoa(int(r))
	}
	return [...]string{"Jack", "Queen", "King", "Ace"}[r-Jack]
}

// Suit is a card's suit. It plays no part in the game.
type Suit uint8

// The suits.
const (
	Spades Suit = iota
	Hearts
	Diamonds
	Clubs
)

const suitLetters = "SHDC"

// Card is a playing card.
type Card uint8

// NewCard returns the card of a rank and suit.
func NewCard(rank Rank, suit Suit) Card { return Card(rank)<<2 | Card(suit) }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c >> 2) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c & 3) }

// String returns the card's short name, such as "KH" or "10S".
func (c Card) String() string { return c.Rank().Symbol() + string(suitLetters[c.Suit()]) }

// ParseCard reads a card's short name, in either case.
func ParseCard(name string) (Card, error) {
	upper := strings.ToUpper(name)
	rank, suit := -1, -1
	switch {
	case len(upper) == 2:
		rank, suit = strings.IndexByte("  23456789 JQKA", upper[0]), strings.IndexByte(suitLetters, upper[1])
	case len(upper) == 3 && upper[:2] == "10":
		rank, suit = 10, strings.IndexByte(suitLetters, upper[2])
	}
	if rank < 2 || suit < 0 {
		return 0, fmt.Errorf("%.10q is not a card, like KH or 10S", name)
	}
	return NewCard(Rank(rank), Suit(suit)), nil
}
