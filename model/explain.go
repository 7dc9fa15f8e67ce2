package model

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
)

// battleshipRules puts rules into words, a paragraph each.
func battleshipRules(rules battleship.Rules) []string {
	return []string{
		"Each player hides " + fleetWords(rules.Fleet) + ".",
		touchWords(rules),
		turnWords(rules),
		"A hit does not say which ship it found until that ship sinks. Firing at a square twice is refused and costs nothing.",
		"Sink the whole fleet to win.",
	}
}

// presetWords sums up rules in a line.
func presetWords(rules battleship.Rules) string {
	if rules.MayTouch {
		return turnWords(rules)
	}
	return fmt.Sprintf("%d ships, apart. %s", len(rules.Fleet), turnWords(rules))
}

func fleetWords(fleet []battleship.Class) string {
	var kinds []string
	for i, run := 0, 1; i < len(fleet); i++ {
		switch class := fleet[i]; {
		case i+1 < len(fleet) && fleet[i+1] == class:
			run++
		case run > 1:
			kinds, run = append(kinds, fmt.Sprintf("%d %ss (%d)", run, class.Name, class.Size)), 1
		default:
			kinds = append(kinds, fmt.Sprintf("a %s (%d)", class.Name, class.Size))
		}
	}
	if last := len(kinds) - 1; last > 0 {
		return strings.Join(kinds[:last], ", ") + " and " + kinds[last]
	}
	return kinds[0]
}

func touchWords(rules battleship.Rules) string {
	if rules.MayTouch {
		return "Ships may touch each other and the edge, but not overlap."
	}
	return "Ships may not touch, even at corners, so the ring around a sunk ship is marked as water."
}

func turnWords(rules battleship.Rules) string {
	var words []string
	if rules.Salvo {
		words = append(words, "Mark one shot for each of your ships afloat, then fire.")
	}
	if rules.Streak {
		words = append(words, "Keep firing until you miss.")
	}
	return cmp.Or(strings.Join(words, " "), "Take turns, one shot each.")
}

// warRules puts rules into words, a paragraph each.
func warRules(rules war.Rules) []string {
	return []string{
		"Both players turn a card, and the higher takes the table. Aces are high and suits do not count.",
		faceDownWords(rules),
		shortWords(rules),
		pickupWords(rules),
		lengthWords(rules),
	}
}

func faceDownWords(rules war.Rules) string {
	return fmt.Sprintf("A tie is war: each lays %d face down and turns another.", rules.FaceDown)
}

func shortWords(rules war.Rules) string {
	if rules.Short == war.Forfeit {
		return "A player with too few cards for a war loses."
	}
	return "Too few cards for a war? Your last one fights it."
}

func pickupWords(rules war.Rules) string {
	if rules.Pickup == war.InOrder {
		return "Won cards keep their order; an endless loop is a draw."
	}
	return "Won cards are shuffled before they go under the pile."
}

func lengthWords(rules war.Rules) string {
	if rules.Rounds > 0 {
		return fmt.Sprintf("After round %d the larger pile wins.", rules.Rounds)
	}
	return "Play goes on until one player has no cards."
}
