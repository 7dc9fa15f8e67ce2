package setup_test

import (
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func TestTheSetUpScreensOfferTheVariants(t *testing.T) {
	p := apptest.Play(t, apptest.OpenBattleshipSetup)
	p.Press("right down left left left enter ?")
	p.Expect("russian rules", "4 Boats (1)", "may not touch", "until you miss")
	if level := p.Library.Settings.Opponent; level != library.Hard {
		t.Errorf("level %q", level)
	}

	p = apptest.Play(t, apptest.OpenWarSetup)
	p.ExpectNo("kept in order")
	p.Press("j j j l j l j l j l")
	p.Click("kept in order")
	p.Press("enter")
	p.Expect("round 1 of 25")
	if got, want := p.SavedWar().Rules, (war.Rules{FaceDown: 1, Short: war.Forfeit, Pickup: war.InOrder, Rounds: 25}); got != want {
		t.Errorf("rules %+v", got)
	}

	p = apptest.Play(t, apptest.OpenWarSetup, p.Library.Use)
	p.Expect("[custom]", "[kept in order]")
	p.Click("standard")
	p.Press("enter")
	if got := p.SavedWar().Rules; got.FaceDown != 3 || got.Rounds != 25 {
		t.Errorf("standard rules %+v", got)
	}
}

func TestTheSetUpTossesAndSaysWhoWon(t *testing.T) {
	won := map[engine.Seat]int{}
	for seed := range engine.Seed(20) {
		p := apptest.Play(t, apptest.OpenBattleshipSetup, func(c *screen.Config) { c.Seed = seed })
		p.Press("enter s")
		first := p.Saved().Turn
		p.Expect([]string{"Player 1", "Computer"}[first] + " won the toss")
		won[first]++
	}
	if won[engine.One] < 4 || won[engine.Two] < 4 {
		t.Errorf("won %v", won)
	}
	p := apptest.Play(t, apptest.BattleshipOf(match.Setup{Opponent: library.Easy, First: "2"}))
	p.Press("s enter")
	p.Expect("Computer is aiming")
	p.ExpectNo("toss")
}

func TestTheLastChoicesAreOfferedAgain(t *testing.T) {
	p := apptest.Play(t, apptest.OpenBattleshipSetup)
	p.Press("right right right down down right down down Ann enter Bob enter enter")
	p = p.Restart()
	p.Press("enter")
	p.Expect("[Friend]", "[salvo]", "[Ann ", "[Bob ")
}

func TestTheButtonSaysThatItOpensAPort(t *testing.T) {
	p := apptest.Play(t, apptest.OpenBattleshipSetup)
	p.Resize(40, 18)
	p.Press("right right right")
	p.ExpectNo("port")
	p.Press("right")
	p.Expect("[ Open a port to the network ]")
}
