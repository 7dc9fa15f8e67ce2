package records_test

import (
	"testing"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/model/apptest"
)

// withTwoRuleSets opens the statistics of a classic game and a resigned one of salvo.
func withTwoRuleSets(t *testing.T) *apptest.Player {
	t.Helper()
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	p.Press(". n")
	game, _, err := record.Decode(p.Library.Files[p.Library.Order[0]])
	if err != nil {
		t.Fatal(err)
	}
	moves := game.Battleship
	moves.Rules.Salvo, moves.Volleys, moves.Resigned = true, nil, true
	p.Library.Release(p.Library.Save("", game))
	p.Click("Statistics")
	return p
}

func TestStatisticsKeepRuleSetsApartAndHideTheShipMap(t *testing.T) {
	p := withTwoRuleSets(t)
	p.Expect("[classic] salvo", "Aim ", "17 shots")
	p.ExpectNo("Ship map")
	p.Press("m")
	p.Expect("Ship map", "1 fleet", "F ██████████")
	p.Click("salvo")
	p.Expect("[salvo]", "won 0 of 1", "No game to judge")
	p.ExpectNo("17 shots")
	p.ExpectNo("Ship map")
	p.Press("tab m down")
	p.Expect("▸ Bob", "[classic]", "Aim ")
	p.Expect("Commonest mistakes", "searching without a pattern")
	p.ExpectNo("Ship map")

	for _, size := range [][2]int{{40, 18}, {40, 40}, {60, 20}, {80, 18}, {80, 24}, {120, 36}, {160, 48}} {
		p.Resize(size[0], size[1])
		for _, title := range []string{"Ship map", "Aim"} {
			p.Press("m")
			p.Expect(title)
			p.ExpectNo("larger window")
		}
	}
}

func TestStatisticsCountAResumedAndReplayedGameOnce(t *testing.T) {
	p := apptest.Play(t, apptest.WarByHand(2))
	p.Press(". . . . w y esc enter e y . . r end esc . esc")
	p.Click("Statistics")
	p.Expect("0 Battleship · 1 War", "Longest War")
}

func TestAnEarlyResignationIsNotJudged(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "classic"))
	p.Press("s . enter . a1 enter . . x y . n")
	p.Click("Statistics")
	p.Expect("No game to judge", "Computer (easy) 0 of 1")
}

func TestAWatchedWarIsOnNobodysRecord(t *testing.T) {
	p := apptest.Play(t, apptest.StandardWar)
	p.Press("w e . n")
	p.Click("Statistics")
	p.Expect("A watched War counts for nobody", "rounds, watched")
	games, _ := p.Library.List()
	if released := history.Statistics(games, apptest.DailyToday); len(released.Players) != 2 {
		t.Errorf("the JSON has %d players", len(released.Players))
	}

	p = apptest.Play(t, apptest.HotSeat, p.Library.Use).ToAnnsWin()
	p.Press(". n")
	p.Click("Statistics")
	p.Expect("2 players", "1 Battleship · 1 War", "rounds, watched")
	p.ExpectNo("Player 2")

	p = apptest.Play(t, apptest.WarByHand(2))
	p.Press(". . . . e y . . n")
	p.Click("Statistics")
	p.Expect("2 players")
}
