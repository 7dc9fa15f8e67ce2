package war_test

import (
	"testing"
	"time"

	"example.com/warroom/engine/war"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func TestTheMenuNamesTheRoundThatAWarContinuesIn(t *testing.T) {
	for keys, to := range map[string]screen.Destination{
		"w right .": apptest.StandardWar, "right right right right .": apptest.StandardWar, "a . . .": apptest.WarByHand(1), "w y a .": apptest.WarByHand(2), ".": apptest.WarByHand(2),
	} {
		p := apptest.Play(t, to)
		p.Press(keys + " esc")
		listed := p.Rounds()
		if p.Click("Continue"); p.Rounds() != listed {
			t.Errorf("%s: round %d on the menu continues as round %d", keys, listed, p.Rounds())
		}
	}
}

func TestWarIsSavedEverySecondAndResumesToTheSameEnd(t *testing.T) {
	whole := apptest.Play(t, apptest.StandardWar, apptest.Still)
	whole.Press("e")

	p := apptest.Play(t, apptest.StandardWar, apptest.Still)
	p.Press("+ +")
	for p.Wait(2 * time.Second); p.Rounds() < 60; {
		before := p.Rounds()
		p.Wait(time.Second)
		if saved, _ := p.Library.Latest(); saved.Rounds < before {
			t.Fatalf("round %d was not saved within a second", before)
		}
	}
	p = p.Restart()
	p.Press("enter")
	p.Expect("speed ■■■■■")
	if p.Press("e"); p.Screen() != whole.Screen() {
		t.Errorf("ends with:\n%s\nand not:\n%s", p.Screen(), whole.Screen())
	}
}

func TestWarComesBackAsItWasLeft(t *testing.T) {
	for keys, to := range map[string]screen.Destination{
		"w y a . a .": apptest.WarByHand(1), "w y a . l . a .": apptest.WarByHand(2), "a . . .": apptest.WarByHand(1), "w right right right .": apptest.StandardWar,
	} {
		p := apptest.Play(t, to)
		p.Press(keys)
		left := p.Screen()
		p.Press("esc")
		p.Click("Continue")
		if p.ExpectRest(); p.Screen() != left {
			t.Errorf("%s left:\n%s\nand came back as:\n%s", keys, left, p.Screen())
		}
	}
}

func TestAWatchedWarNeedsNothingNewInItsRecord(t *testing.T) {
	for _, keys := range []string{"w right space esc", "w right e"} {
		p := apptest.Play(t, apptest.StandardWar)
		p.Press(keys)
		if saved := p.SavedWar(); saved.Hands != 0 || saved.Paused || saved.Pending != 0 {
			t.Errorf("%s saved %+v", keys, saved)
		}
	}
}

func TestAWarLeftInItsLastRoundCanBeContinued(t *testing.T) {
	setup := screen.WarSetup{Names: apptest.AnnAndBob, Rules: war.Standard(), Players: 2}
	setup.Rules.Rounds = 1
	p := apptest.Play(t, screen.NewWar{Setup: setup})
	p.Press("l . esc")
	p.Click("Continue")
	p.Press("l a . . .")
	p.Expect(" wins")
}
