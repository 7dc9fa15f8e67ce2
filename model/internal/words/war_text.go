package words

import (
	"fmt"

	"example.com/warroom/engine/war"
)

// WarRules puts rules into words, a paragraph each.
func WarRules(rules war.Rules) []string {
	return []string{
		"Both players turn a card, and the higher takes the table. Aces are high and suits do not count.",
		FaceDown(rules),
		Short(rules),
		Pickup(rules),
		Length(rules),
	}
}

// WarPlayers says who turns the cards when that many people play.
func WarPlayers(players int) string {
	switch players {
	case 1:
		return "Turn your card with A, Space, Enter or a click."
	case 2:
		return "Left presses A and right presses L, or click your pile."
	default:
		return "The cards turn by themselves."
	}
}

// FaceDown says how a war is fought.
func FaceDown(rules war.Rules) string {
	return fmt.Sprintf("A tie is war: each lays %d face down and turns another.", rules.FaceDown)
}

// Short says what becomes of a player with too few cards.
func Short(rules war.Rules) string {
	if rules.Short == war.Forfeit {
		return "A player with too few cards for a war loses."
	}
	return "Too few cards for a war? Your last one fights it."
}

// Pickup says in what order won cards are picked up.
func Pickup(rules war.Rules) string {
	if rules.Pickup == war.InOrder {
		return "Won cards keep their order; an endless loop is a draw."
	}
	return "Won cards are shuffled before they go under the pile."
}

// Length says when a game of War ends.
func Length(rules war.Rules) string {
	if rules.Rounds > 0 {
		return fmt.Sprintf("After round %d the larger pile wins.", rules.Rounds)
	}
	return "Play goes on until one player has no cards."
}

// WarRound names the round that a game is in, given how many have begun. A
// round lasts until the first card of the next is turned.
func WarRound(begun int) string { return fmt.Sprintf("round %d", max(begun, 1)) }
