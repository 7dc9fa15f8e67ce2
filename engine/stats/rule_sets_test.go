package stats

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

func winUnder(rules battleship.Rules, shots int) record.Summary {
	return record.Summary{Header: between("Ann", hard), Game: record.BattleshipGame, Outcome: engine.OneWins, Rules: rules, Shots: [2]int{shots, shots}}
}

func TestRuleSetsAreKeptApart(t *testing.T) {
	classic := battleship.Classic()
	small, smaller, renamed := classic, classic, battleship.Classic()
	small.Name, small.Size, smaller.Name, smaller.Size, renamed.Name = "custom", 9, "custom", 8, "mine"
	slices.Reverse(renamed.Fleet)
	lost, tipped, daily := winUnder(classic, 20), winUnder(classic, 21), winUnder(classic, 22)
	lost.Outcome, tipped.Tips[0], daily.Daily = engine.TwoWins, 1, "2026-03-14"
	practice := daily
	practice.Practice, practice.Shots[0] = true, 17

	var got []string
	all := Of([]record.Summary{winUnder(small, 30), winUnder(classic, 50), winUnder(smaller, 31), winUnder(renamed, 45), lost, tipped, daily, practice, winUnder(small, 33)})
	for _, set := range all.Players[0].RuleSets {
		text := fmt.Sprintf("%s: %d of %d, best %d, games", set.Name, set.Wins, set.Games, set.BestGame.Shots)
		for _, game := range set.Latest {
			text += fmt.Sprint(" ", game.Index)
		}
		got = append(got, text)
	}
	want := `classic: 3 of 4, best 45, games 1 3 4
custom 1: 2 of 2, best 30, games 0 8
custom 2: 1 of 1, best 31, games 2
daily: 1 of 1, best 22, games 6`
	if strings.Join(got, "\n") != want {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), want)
	}
}

func TestARuleSetHoldsTheLatestGamesAndEveryFleet(t *testing.T) {
	game := winUnder(battleship.Classic(), 40)
	game.Fleets = [2]battleship.Fleet{{{Class: battleship.Class{Size: 1}, Head: 7}}, {{Class: battleship.Class{Size: 1}, Head: 9}}}
	set := Of(slices.Repeat([]record.Summary{game}, 50)).Players[0].RuleSet("classic")
	if len(set.Latest) != 30 || set.Latest[29].Index != 49 || set.Fleets != 50 || set.Ships != [battleship.Squares]int{7: 50} {
		t.Errorf("%+v", set)
	}
}
