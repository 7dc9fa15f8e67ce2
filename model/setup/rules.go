package setup

import (
	"cmp"
	"slices"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
	"example.com/warroom/model/screen"
)

// rulesRows offers the presets of Battleship and, behind "custom", each rule.
func rulesRows(c *library.Settings) []screen.Row {
	rules, err := library.RulesOf(*c)
	preset := screen.ChoiceRow("Rules", words.RulesInBrief(rules), &c.Rules, append(battleship.PresetNames(), library.Custom))
	if c.Rules != library.Custom {
		return []screen.Row{preset}
	}

	house := &c.House
	preset.Hint = "Your own sea, fleet and shots."
	size := screen.ChoiceRow("Sea", "Squares on each side.", &house.Size, []int{6, 7, 8, 9, battleship.Side})
	if size.Chosen < 0 {
		size.Chosen = len(size.Options) - 1
	}
	fleet := screen.Row{
		Label: "Ships", Text: &house.Fleet, Placeholder: library.HouseRulesOf(battleship.Classic()).Fleet, Columns: 30,
		Hint: cmp.Or(words.Sentence(err), "The size of each ship, from 1 to 5."),
	}
	shots := screen.Row{Label: "Shots", Hint: words.Turns(rules), Options: []string{"one", "salvo", "streak"}}
	shots.Chosen = slices.Index([]bool{!house.Salvo && !house.Streak, house.Salvo, house.Streak}, true)
	shots.Choose = func(option int) { house.Salvo, house.Streak = option == 1, option == 2 }
	return []screen.Row{
		preset,
		size,
		fleet,
		screen.ChoiceRow("Touching", "", &house.Apart, []bool{false, true}, "ships may touch", "ships lie apart"),
		shots,
	}
}
