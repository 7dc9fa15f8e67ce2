package library

import (
	"strconv"
	"strings"

	"example.com/warroom/engine/battleship"
)

// Custom is the value of Settings.Rules that stands for Settings.House.
const Custom = "custom"

// HouseRules is the custom rules of Battleship, as the set-up edits them. The
// zero value is the classic game.
type HouseRules struct {
	Size   int    `json:"size,omitempty"`
	Fleet  string `json:"fleet,omitempty"` // the ships' sizes, such as "4,3,2"
	Apart  bool   `json:"apart,omitempty"`
	Salvo  bool   `json:"salvo,omitempty"`
	Streak bool   `json:"streak,omitempty"`
}

// HouseRulesOf returns rules in the form that the set-up edits.
func HouseRulesOf(rules battleship.Rules) HouseRules {
	sizes := make([]string, len(rules.Fleet))
	for i, class := range rules.Fleet {
		sizes[i] = strconv.Itoa(class.Size)
	}
	return HouseRules{
		Size:   rules.Side(),
		Fleet:  strings.Join(sizes, ","),
		Apart:  !rules.MayTouch,
		Salvo:  rules.Salvo,
		Streak: rules.Streak,
	}
}

// RulesOf returns the rules that the settings choose, or says why they cannot be played.
func RulesOf(s Settings) (battleship.Rules, error) {
	rules, house := Preset(s.Rules), s.House
	if s.Rules != Custom {
		return rules, nil
	}
	rules.Size, rules.MayTouch, rules.Salvo, rules.Streak = house.Size, !house.Apart, house.Salvo, house.Streak
	if strings.TrimSpace(house.Fleet) != "" {
		fleet, err := battleship.ParseFleet(house.Fleet)
		if err != nil {
			return rules, err
		}
		rules.Fleet = fleet
	}
	rules = rules.Named()
	return rules, rules.Validate()
}
