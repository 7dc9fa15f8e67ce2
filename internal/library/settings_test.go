package library

import (
	"fmt"
	"reflect"
	"testing"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/display"
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func TestTidyReplacesWhatIsUnusableAndKeepsTheRest(t *testing.T) {
	defaults := Settings{Opponent: Normal, Rules: "classic", Listen: ":2222", War: war.Standard(), WarSpeed: 3}
	for _, bad := range []Settings{
		{},
		{Opponent: "bot:rm", Rules: "chess", First: "3", WarPlayers: 3, WarSpeed: 6, Display: Display{Glyphs: "runes"}},
		{First: Toss, WarPlayers: -1, WarSpeed: -1, War: war.Rules{FaceDown: 2}},
	} {
		same(t, fmt.Sprint(bad), Tidy(bad), defaults)
	}
	for _, good := range []Settings{
		{Opponent: Remote, Rules: Custom, First: FirstPlayer, WarPlayers: 2, WarSpeed: 5},
		{Opponent: Easy, Rules: "russian", First: SecondPlayer, WarPlayers: 1, WarSpeed: 1},
	} {
		good.Listen, good.Display.Glyphs = "localhost:1", display.ASCII
		good.War = war.Rules{FaceDown: 1, Short: war.Forfeit, Pickup: war.InOrder}
		same(t, "usable settings", Tidy(good), good)
	}
}

func TestAcceptSaysWhatAChoiceShouldBe(t *testing.T) {
	for want, change := range map[string]func(*Settings){
		"<nil>":            func(s *Settings) { s.WarSpeed, s.WarPlayers, s.First = 1, 2, " TOSS " },
		"not 1, 2 or toss": func(s *Settings) { s.First = "3" },
		"not 1 or 3":       func(s *Settings) { s.War.FaceDown = 2 },
		"not from 1 to 5":  func(s *Settings) { s.WarSpeed = 0 },
		"not from 0 to 2":  func(s *Settings) { s.WarPlayers = 3 },
	} {
		s := Tidy(Settings{})
		change(&s)
		same(t, "the error", fmt.Sprint(Accept(&s)), want)
	}
}

func TestHouseRulesDescribeEveryPreset(t *testing.T) {
	for _, preset := range battleship.Presets() {
		chosen, err := RulesOf(Settings{Rules: preset.Name, House: HouseRules{Size: 1}})
		same(t, "the preset", chosen, preset)
		same(t, "its error", err, nil)
		custom, err := RulesOf(Settings{Rules: Custom, House: HouseRulesOf(preset)})
		same(t, "the custom rules", HouseRulesOf(custom), HouseRulesOf(preset))
		same(t, "their error", err, nil)
	}
}

func TestHouseRulesThatCannotBePlayedAreRefused(t *testing.T) {
	for house, playable := range map[HouseRules]bool{{Fleet: " "}: true, {Fleet: "four"}: false, {Size: 99}: false} {
		_, err := RulesOf(Settings{Rules: Custom, House: house})
		same(t, fmt.Sprint(house, " is playable"), err == nil, playable)
	}
}

func TestAChoiceForOneRunWinsOverTheSavedOne(t *testing.T) {
	all := Display{Glyphs: display.ASCII, HighContrast: true, NoAnimation: true, NoMouse: true, NoBell: true}
	same(t, "saved only", Overridden(all, Display{}), all)
	same(t, "for the run", Overridden(Display{Glyphs: display.Unicode}, all), all)
}
