package model

import (
	"testing"

	"example.com/warroom/engine/record"
)

// withTwoRuleSets opens the statistics of a classic game and a resigned one of salvo.
func withTwoRuleSets(t *testing.T) *player {
	t.Helper()
	p := play(t, hotSeat).toAnnsWin()
	p.press(". n")
	game, _, err := record.Decode(p.library.files[p.library.order[0]])
	if err != nil {
		t.Fatal(err)
	}
	moves := game.Battleship
	moves.Rules.Salvo, moves.Volleys, moves.Resigned = true, nil, true
	p.library.Release(p.library.Save("", game))
	p.click("Statistics")
	return p
}

func TestStatisticsKeepRuleSetsApartAndHideTheShipMap(t *testing.T) {
	p := withTwoRuleSets(t)
	p.expect("[classic] salvo", "Aim  latest", "17 shots")
	p.expectNo("Ship map")
	p.press("m")
	p.expect("Ship map", "1 fleet", "F ██████████")
	p.click("salvo")
	p.expect("[salvo]", "won 0 of 1", "No shots")
	p.expectNo("17 shots")
	p.expectNo("Ship map")
	p.press("tab m down")
	p.expect("▸ Bob", "[classic]", "Aim  latest")
	p.expectNo("Ship map")

	for _, size := range [][2]int{{40, 18}, {40, 40}, {60, 20}, {80, 18}, {80, 24}, {120, 36}, {160, 48}} {
		p.resize(size[0], size[1])
		for _, title := range []string{"Ship map", "Aim"} {
			p.press("m")
			p.expect(title)
			p.expectNo("larger window")
		}
	}
}
