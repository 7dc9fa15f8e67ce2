package plain

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
)

const houseRulesHelp = "Type custom and then size 8, fleet 4,3,2, touch yes or no, or shots one, salvo or streak"

func namesRules(word string) bool { return library.Preset(word).Name == word || word == library.Custom }

// editHouseRules changes one of the custom rules, unless change is "", and tells them. Rules that
// cannot be played are not kept.
func (s *Session) editHouseRules(change string) error {
	house := s.Settings.House
	rule, value, _ := strings.Cut(change, " ")
	switch size, _ := strconv.Atoi(value); {
	case change == "":
	case rule == "size" && size > 0:
		house.Size = size
	case rule == "fleet" && value != "":
		house.Fleet = value
	case rule == "touch" && (value == "yes" || value == "no"):
		house.Apart = value == "no"
	case rule == "shots" && (value == "one" || value == "salvo" || value == "streak"):
		house.Salvo, house.Streak = value == "salvo", value == "streak"
	default:
		s.notUnderstood(change, houseRulesHelp+".")
		return nil
	}
	rules, err := library.RulesOf(library.Settings{Rules: library.Custom, House: house})
	if err != nil {
		return fmt.Errorf("%w. Nothing was changed", err)
	}
	s.Settings.House = house
	s.Library.SaveSettings(s.Settings)
	s.say("%s %s %s", words.Hiding(rules), words.Touching(rules), words.Turns(rules))
	if change == "" {
		s.say("%s. To play, type battleship custom.", houseRulesHelp)
	}
	return nil
}
