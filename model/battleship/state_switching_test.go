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

func TestSuspendingHidesTheBoards(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
	p.Press("ctrl+z .")
	p.Send(tea.SuspendMsg{})
	p.Hold("enter", 500*time.Millisecond) // the one that ran fg
	p.Expect("Pass the keyboard to Ann")
	p.Press("space")
	p.Expect("Ann, take your shot")
}

func TestFramesDoNotDependOnUnseenShips(t *testing.T) {
	one := apptest.Play(t, apptest.HotSeat).ToFirstShot(apptest.RowsFToJ, apptest.RowsAToE)
	two := apptest.Play(t, apptest.HotSeat).ToFirstShot(apptest.RowsFToJ, "a2 enter g4 enter h4 enter i4 enter e1 enter")
	for _, shot := range strings.Fields("a3 j10 e1 e2") {
		for _, keys := range []string{"", shot + " enter", ".", "x", "space " + shot + " enter" + apptest.Pass} {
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
		p.Press("space " + apptest.RowsAToE + " . enter .")
		p.Hold("enter", 500*time.Millisecond)
		p.Press("right")
		p.Expect("Ann fired at E5: miss", "Bob, take your shot", "Ann's waters", "Bob's waters")
		p.Press("c3 enter")
		p.Expect("Ann, take your shot")
		frames = append(frames, p.App.View())
	}
	if frames[0] != frames[1] {
		t.Errorf("the frames depend on Ann's fleet:\n%s\n%s", frames[0], frames[1])
	}
}

// afterAShot returns the game just after Ann has ended her first turn with a key.
func afterAShot(t *testing.T, rules, key string) *apptest.Player {
	setup := match.Setup{Names: apptest.AnnAndBob, Opponent: library.Friend, Rules: library.Preset(rules)}
	p := apptest.Play(t, apptest.BattleshipOf(setup)).ToFirstShot("s", "s")
	if setup.Rules.Salvo {
		p.Press("a1 space a2 space a3 space a4 space a5 space enter")
	}
	for i := 0; p.State() == apptest.Aiming; i++ {
		p.Press(setup.Rules.At(i/7, i%7).String() + " " + key)
	}
	p.ExpectState(apptest.Switching)
	return p
}

func TestTheOtherKeySwitchesAtOnce(t *testing.T) {
	for fires, switches := range map[string]string{"enter": "Space", "space": "Enter"} {
		p := afterAShot(t, "classic", fires)
		p.Expect("Bob's waters", "Ann fired at A1", "Pass the keyboard to Bob", "Bob, press "+switches+" to switch players")
		p.ExpectNo("Your fleet")
		p.Press(strings.ToLower(switches))
		p.Expect("Bob, take your shot", "Your fleet")
	}
}

func TestTheSeaThatWasFiredAtStaysWhereItIs(t *testing.T) {
	for _, size := range [][2]int{{40, 18}, {60, 20}, {80, 24}, {120, 36}, {160, 48}} {
		p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
		p.Resize(size[0], size[1])
		x, y := p.Find("Bob's waters")
		p.Press("enter")
		p.Expect("Ann fired at E5", "Pass the keyboard to Bob", "to switch players")
		if nowX, nowY := p.Find("Bob's waters"); nowX != x || nowY != y {
			t.Errorf("at %v the sea has moved:\n%s", size, p.Screen())
		}
	}
}

func TestAWholeGameCanBeTypedInOneBurst(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot(apptest.RowsFToJ, apptest.RowsAToE)
	burst := ""
	for i, hull := range strings.Fields("a1 a2 a3 a4 a5 b1 b2 b3 b4 c1 c2 c3 d1 d2 d3 e1 e2") {
		burst += fmt.Sprintf("%s enter space %v enter space ", hull, battleship.Square(i))
	}
	p.PressSlowly(strings.Join(strings.Fields(burst)[:16*6+3], " "))()
	p.Expect("Ann wins")
}

func TestTheSwitchingKeyAfterTheLastShotStartsNoRematch(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	p.Wait(600 * time.Millisecond)
	p.Press("space")
	p.Expect("The game is over")
	p.Press("y")
	p.ExpectState(apptest.Placing)
}

func TestAHeldOrDoubledKeyNeitherSwitchesNorFires(t *testing.T) {
	for fires, switches := range map[string]string{"enter": "space", "space": "enter"} {
		for _, firstRepeat := range []time.Duration{20, 250, 500, 700} {
			p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
			p.Hold(fires, firstRepeat*time.Millisecond)
			p.ExpectState(apptest.Switching)
			p.Expect("Ann, your turn is over")
			p.Hold(switches, firstRepeat*time.Millisecond)
			p.ExpectState(apptest.Aiming)
			if volleys := p.Saved().Volleys; len(volleys) != 1 {
				t.Errorf("%s, repeating after %d ms, fired %d shots", switches, firstRepeat, len(volleys))
			}
		}
	}
}

func TestAClickDoesNotMakeAHeldKeyNew(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
	p.Hold("enter", 500*time.Millisecond)
	p.Click("BATTLESHIP")
	p.Press("enter")
	p.ExpectState(apptest.Switching)
}

func TestSteadyTappingGetsThroughEveryTurn(t *testing.T) {
	p := afterAShot(t, "classic", "enter")
	for _, want := range []apptest.State{apptest.Switching, apptest.Aiming, apptest.Aiming, apptest.Switching} {
		p.Wait(650 * time.Millisecond)
		p.Press("enter")
		p.ExpectState(want)
	}
	p.Expect("Bob fired at E5")
}

func TestGoingOnAimingNeverShowsTheOtherFleet(t *testing.T) {
	for _, rules := range battleship.Presets() {
		scripts := []string{"right enter right enter", "b 3 enter enter", "down enter enter enter enter"}
		if rules.Salvo {
			scripts = append(scripts, "right space right space b 3 space enter")
		}
		for _, pace := range []time.Duration{0, 300, 1000} {
			for _, keys := range scripts {
				p := afterAShot(t, rules.Name, "enter")
				for _, key := range strings.Fields(keys) {
					p.Wait(pace * time.Millisecond)
					p.Press(key)
					p.ExpectNo("Your fleet")
				}
				p.Expect("Ann, your turn is over. Bob, press Space to switch players.")
				p.Press("space")
				p.Expect("Bob, ", "Your fleet")
			}
		}
	}
}

func TestOnlyAClickOnTheButtonSwitches(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
	x, y := p.Find("│ C")
	for i := range 4 {
		p.Mouse(x+8+3*i, y, tea.MouseButtonLeft)
		p.Press(". enter")
		p.ExpectState(apptest.Switching)
	}
	p.Click("[ Space ]")
	p.Expect("Bob, take your shot")
}

func TestADoubleClickInTheFooterFiresButDoesNotSwitch(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
	p.Resize(40, 18)
	x, y := p.Find("fire")
	p.Mouse(x, y, tea.MouseButtonLeft)
	p.Wait(200 * time.Millisecond)
	p.Mouse(x, y, tea.MouseButtonLeft)
	p.ExpectState(apptest.Switching)
	p.Wait(time.Second)
	p.Mouse(x, y, tea.MouseButtonLeft)
	p.ExpectState(apptest.Aiming)
}

func TestSuspendingWhileAShotIsSavedShowsNoFleet(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
	_, save := p.App.Update(tea.KeyMsg{Type: tea.KeyEnter})
	p.Press("ctrl+z")
	p.Run(save)
	p.Expect("Pass the keyboard to Bob")
	p.ExpectNo("Your fleet")
}

func TestEnterPressedAgainDuringASlowSaveShowsNoFleet(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
	p.Wait(2 * time.Second)
	_, save := p.App.Update(tea.KeyMsg{Type: tea.KeyEnter})
	p.Wait(900 * time.Millisecond)
	p.Press("enter")
	p.Wait(100 * time.Millisecond)
	p.Run(save)
	p.Expect("Pass the keyboard to Bob")
}
