package words

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/warroom/engine/battleship"
)

// BattleshipRules puts rules into words, a paragraph each.
func BattleshipRules(rules battleship.Rules) []string {
	return []string{
		Hiding(rules),
		Touching(rules),
		Turns(rules),
		"A hit does not say which ship it found until that ship sinks. Firing at a square twice is refused and costs nothing.",
		"Sink the whole fleet to win.",
	}
}

// Hiding says what is hidden, and in how large a sea.
func Hiding(rules battleship.Rules) string {
	return fmt.Sprintf("Each player hides %s in a %d×%[2]d sea.", fleetList(rules.Fleet), rules.Side())
}

// RulesInBrief sums up rules in a line.
func RulesInBrief(rules battleship.Rules) string {
	switch side := rules.Side(); {
	case side < battleship.Side:
		return fmt.Sprintf("%s on a %d×%d sea: a short game.", Count(len(rules.Fleet), "ship"), side, side)
	case !rules.MayTouch:
		return fmt.Sprintf("%s, apart. %s", Count(len(rules.Fleet), "ship"), Turns(rules))
	default:
		return Turns(rules)
	}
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
