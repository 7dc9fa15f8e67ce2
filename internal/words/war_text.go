package words

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"example.com/warroom/engine"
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

// WarEnding says why a game ended, given each seat's cards at the end.
func WarEnding(names [2]string, outcome engine.Outcome, ending war.Ending, piles [2]int) string {
	winner, won := outcome.Winner()
	loser := names[winner.Other()]
	switch {
	case ending == war.Exhausted:
		return "The last cards tied, and neither player has another."
	case ending == war.Repeated:
		return "An earlier position came back, so the game would never end."
	case ending == war.Forfeited && won:
		return loser + " had too few cards for the war."
	case ending == war.Forfeited:
		return "Neither player had enough cards for the war."
	case ending == war.RoundLimit && won:
		return fmt.Sprintf("The larger pile wins: %d cards to %d.", piles[winner], piles[winner.Other()])
	case ending == war.RoundLimit:
		return fmt.Sprintf("The piles are equal: %d cards each.", piles[engine.One])
	default:
		return loser + " is out of cards."
	}
}

// WarTaken says who wins a round, by which card over which.
func WarTaken(name string, high, low war.Card, cards int) string {
	return fmt.Sprintf("%v beats %v: %s takes %d cards.", high.Rank(), low.Rank(), name, cards)
}

// WarCaptured says who wins a war, and the best card that the other has lost.
func WarCaptured(name string, cards int, best war.Card) string {
	return fmt.Sprintf("%s takes %d cards, and has captured the %s.", name, cards, Card(best))
}

// Card names a card, such as "Ace of spades".
func Card(card war.Card) string {
	suits := [...]string{war.Spades: "spades", war.Hearts: "hearts", war.Diamonds: "diamonds", war.Clubs: "clubs"}
	return fmt.Sprintf("%v of %s", card.Rank(), suits[card.Suit()])
}

// medianRounds comes from "simulate war --games 5000 --seed 1" with each mix of rules.
var medianRounds = map[war.Rules]int{
	{FaceDown: 3, Short: war.LastCard, Pickup: war.Shuffled}: 212,
	{FaceDown: 3, Short: war.LastCard, Pickup: war.InOrder}:  152,
	{FaceDown: 3, Short: war.Forfeit, Pickup: war.Shuffled}:  178,
	{FaceDown: 3, Short: war.Forfeit, Pickup: war.InOrder}:   140,
	{FaceDown: 1, Short: war.LastCard, Pickup: war.Shuffled}: 360,
	{FaceDown: 1, Short: war.LastCard, Pickup: war.InOrder}:  228,
	{FaceDown: 1, Short: war.Forfeit, Pickup: war.Shuffled}:  336,
	{FaceDown: 1, Short: war.Forfeit, Pickup: war.InOrder}:   224,
}

func usualRounds(rules war.Rules) int {
	limit := cmp.Or(rules.Rounds, war.MaxRounds)
	rules.Rounds = 0
	return min(medianRounds[rules], limit)
}

// UsualWarTime returns how long the median game takes to watch at the middle speed.
func UsualWarTime(rules war.Rules) time.Duration {
	const roundsPerWar = 16
	oneWar := 4050*time.Millisecond + time.Duration(rules.FaceDown)*1340*time.Millisecond
	return time.Duration(usualRounds(rules)) * (time.Second + oneWar/roundsPerWar)
}

// WarLength names a length of game, with its usual minutes if it is only
// watched. People who turn the cards set their own pace.
func WarLength(rules war.Rules, players int) string {
	name := "whole game"
	if rules.Rounds > 0 {
		name = Count(rules.Rounds, "round")
	}
	if players > 0 {
		return name
	}
	minutes := UsualWarTime(rules).Minutes()
	if minutes < 1 {
		return name + ", <1 min"
	}
	return fmt.Sprintf("%s, %.0f min", name, math.Round(minutes))
}

// WarLengthHint says when a game ends, and how long that usually takes.
func WarLengthHint(rules war.Rules, players int) string {
	switch {
	case players == 0:
		return Length(rules) + " Times are usual for watching."
	case rules.Rounds == 0:
		return fmt.Sprintf("%s Expect about %d rounds.", Length(rules), (usualRounds(rules)+5)/10*10)
	default:
		return Length(rules)
	}
}
