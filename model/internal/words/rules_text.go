package words

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
)

// BattleshipRules puts rules into words, a paragraph each.
func BattleshipRules(rules battleship.Rules) []string {
	return []string{
		"Each player hides " + fleetList(rules.Fleet) + ".",
		Touching(rules),
		Turns(rules),
		"A hit does not say which ship it found until that ship sinks. Firing at a square twice is refused and costs nothing.",
		"Sink the whole fleet to win.",
	}
}

// RulesInBrief sums up rules in a line.
func RulesInBrief(rules battleship.Rules) string {
	if rules.MayTouch {
		return Turns(rules)
	}
	return fmt.Sprintf("%d ships, apart. %s", len(rules.Fleet), Turns(rules))
}

func fleetList(fleet []battleship.Class) string {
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

// Touching says whether ships may touch.
func Touching(rules battleship.Rules) string {
	if rules.MayTouch {
		return "Ships may touch each other and the edge, but not overlap."
	}
	return "Ships may not touch, even at corners, so the ring around a sunk ship is marked as water."
}

// Turns says how many shots a turn has.
func Turns(rules battleship.Rules) string {
	var words []string
	if rules.Salvo {
		words = append(words, "Mark one shot for each of your ships afloat, then fire.")
	}
	if rules.Streak {
		words = append(words, "Keep firing until you miss.")
	}
	return cmp.Or(strings.Join(words, " "), "Take turns, one shot each.")
}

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
