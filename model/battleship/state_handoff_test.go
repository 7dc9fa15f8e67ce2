package battleship_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/apptest"
)

func TestAHeldKeyStopsAtEveryScreen(t *testing.T) {
	for _, name := range []string{"enter", "space"} {
		for _, firstRepeat := range []time.Duration{20, 250, 500, 700} {
			t.Run(fmt.Sprint(name, int(firstRepeat)), func(t *testing.T) {
				firstRepeat *= time.Millisecond
				p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
				p.Hold(name, firstRepeat)
				p.ExpectState(apptest.Result)
				p.Expect("Pause a moment")

				p.Press(".")
				p.Hold(name, firstRepeat)
				p.ExpectState(apptest.Handoff)

				p.Press(".")
				p.Hold(name, firstRepeat)
				p.ExpectState(apptest.Aiming)
				if volleys := p.Saved().Volleys; len(volleys) != 1 {
					t.Errorf("%d shots fired", len(volleys))
				}
			})
		}
	}
}

func TestAClickDoesNotMakeAHeldKeyNew(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
	for _, want := range []apptest.State{apptest.Result, apptest.Handoff, apptest.Aiming} {
		p.Press(".")
		p.Hold("enter", 500*time.Millisecond)
		if want != apptest.Result { // there a click moves on, as any key does
			p.Click("BATTLESHIP")
		}
		p.Press("enter")
		p.ExpectState(want)
	}
}

func TestASlapMovesOneScreenAtMost(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
	for _, want := range []apptest.State{apptest.Result, apptest.Handoff, apptest.Aiming} {
		p.Press(". enter ' space ; enter")
		p.ExpectState(want)
	}
}

func TestOnlyEnterSpaceOrThePromptCloseTheHandoff(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	p.Press("s enter . x . y . down")
	p.Click("Pass the keyboard")
	p.ExpectState(apptest.Handoff)
	p.Press(". .")
	p.Click("Bob, press Enter")
	p.Expect("Bob · ship 1 of 5")
}

func TestSuspendingHidesTheBoards(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
	p.Press("ctrl+z .")
	p.Send(tea.SuspendMsg{})
	p.Hold("enter", 500*time.Millisecond) // the one that ran fg
	p.Expect("Pass the keyboard to Ann")
	p.Press(". enter")
	p.Expect("Ann, take your shot")
}

func TestFramesDoNotDependOnUnseenShips(t *testing.T) {
	one := apptest.Play(t, apptest.HotSeat).ToFirstShot(apptest.RowsFToJ, apptest.RowsAToE)
	two := apptest.Play(t, apptest.HotSeat).ToFirstShot(apptest.RowsFToJ, "a2 enter g4 enter h4 enter i4 enter e1 enter")
	for _, shot := range strings.Fields("a3 j10 e1 e2") {
		for _, keys := range []string{"", shot + " enter", ".", "x", ". enter . " + shot + " enter" + apptest.Pass} {
			one.Press(keys)
			two.Press(keys)
			if one.App.View() != two.App.View() {
				t.Fatalf("Ann can tell the games apart:\n%s\n%s", one.Screen(), two.Screen())
			}
		}
	}
	one.Expect("Destroyer sunk")
}

var sharedScreen = apptest.BattleshipOf(match.Setup{Names: apptest.AnnAndBob, Opponent: library.Friend, Rules: battleship.Classic(), SharedScreen: true})

func TestASharedScreenShowsNoShipsAndNeverStops(t *testing.T) {
	var frames []string
	for _, ann := range []string{apptest.RowsFToJ, strings.ReplaceAll(apptest.RowsFToJ, "1", "4")} {
		p := apptest.Play(t, sharedScreen)
		p.Press(ann + " . enter")
		p.Expect("Pass the keyboard to Bob")
		p.Press(". enter . " + apptest.RowsAToE + " . enter .")
		p.Hold("enter", 500*time.Millisecond)
		p.Press("right")
		p.Expect("Ann fired at A1: hit", "Bob, take your shot", "Ann's waters", "Bob's waters")
		p.Press("c3 enter")
		p.Expect("Ann, take your shot")
		frames = append(frames, p.App.View())
	}
	if frames[0] != frames[1] {
		t.Errorf("the frames depend on Ann's fleet:\n%s\n%s", frames[0], frames[1])
	}
}

func TestCarryingOnAfterAShotNeverShowsTheOtherFleet(t *testing.T) {
	for _, pace := range []time.Duration{0, 100, 300, 800, 1000} {
		for _, keys := range []string{"right enter right enter", "b 3 enter space", "l enter enter enter enter"} {
			p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", apptest.RowsAToE)
			p.Press("b2 enter")
			for _, key := range strings.Fields(keys) {
				p.Wait(pace * time.Millisecond)
				p.Press(key)
				p.ExpectNo("Ann's waters")
			}
			if pace >= 300 {
				p.Expect("Ann, your turn is over")
				p.Wait(1500 * time.Millisecond)
				p.ExpectNo("your turn is over")
				p.Press("enter")
				p.Expect("Bob, take your shot")
			}
		}
	}
}

func TestSlowTappingGetsThroughTheHandoff(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
	for _, want := range []apptest.State{apptest.Result, apptest.Handoff, apptest.Aiming} {
		p.Wait(800 * time.Millisecond)
		p.Press("enter")
		p.ExpectState(want)
	}
}
