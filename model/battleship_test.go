package model

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/widget"
)

var annAndBob = [2]string{"Ann", "Bob"}

const (
	rowsAToE   = "a1 enter b1 enter c1 enter d1 enter e1 enter"
	rowsFToJ   = "f1 enter g1 enter h1 enter i1 enter j1 enter"
	hullsAToE  = "a1 a2 a3 a4 a5 b1 b2 b3 b4 c1 c2 c3 d1 d2 d3 e1 e2"
	emptyWater = "a10 b10 c10 d10 e10 f10 g10 h10 i10 j10 a9 b9 c9 d9 e9 f9 g9"
	pass       = " . x . enter . "
)

func battleshipOf(setup BattleshipSetup) screen.Destination {
	return screen.NewBattleship{Setup: setup}
}

var hotSeat = battleshipOf(BattleshipSetup{Names: annAndBob, Opponent: Friend, Rules: battleship.Classic()})

// toFirstShot places both fleets and hands the keyboard to Ann.
func (p *player) toFirstShot(ann, bob string) *player {
	p.press(ann + " . enter . enter . " + bob + " . enter . enter .")
	return p
}

// toAnnsWin plays a game in which Bob's fleet lies in rows A to E.
func (p *player) toAnnsWin() *player {
	p.toFirstShot(rowsFToJ, rowsAToE)
	misses := strings.Fields(emptyWater)
	for i, hull := range strings.Fields(hullsAToE) {
		if i > 0 {
			p.press(pass + misses[i] + " enter" + pass)
		}
		p.press(hull + " enter")
	}
	return p
}

// state is a state of the Battleship screen, known by words that only it shows.
type state string

const (
	placing    state = "enter place"
	confirming state = "enter confirm"
	handoff    state = "Pass the keyboard"
	result     state = "any key switch"
	aiming     state = "enter (fire|mark)"
	over       state = "Play again"
	waiting    state = "type a square"
)

func (p *player) state() state {
	shown := p.screen()
	for _, s := range []state{placing, confirming, handoff, result, aiming, over, waiting} {
		if regexp.MustCompile(string(s)).MatchString(shown) {
			return s
		}
	}
	return ""
}

func (p *player) expectState(want state) {
	p.t.Helper()
	if got := p.state(); got != want {
		p.t.Fatalf("in state %q, want %q:\n%s", got, want, p.screen())
	}
}

// saved returns the game that was saved last, as seat One sees it.
func (p *player) saved() battleship.View {
	p.t.Helper()
	saved, err := p.library.Read(p.library.order[0])
	if err != nil {
		p.t.Fatal(err)
	}
	game, _ := saved.Battleship.Replay()
	return game.View(engine.One)
}

// hold sends what a keyboard does for a key held for three seconds.
func (p *player) hold(name string, firstRepeat time.Duration) {
	p.press(name)
	p.wait(firstRepeat)
	for range 90 {
		p.press(name)
		p.wait(time.Second / 30)
	}
}

func TestAWholeHotSeatGameAndARematch(t *testing.T) {
	p := play(t, hotSeat).toAnnsWin()
	p.expect("Ann wins", "Ann 1 – 0 Bob", "17 shots, 100% accuracy", "16 shots, 0% accuracy", "sunk the Destroyer", "Play again")
	if got := strings.Count(p.screen(), "■"); got != 17 {
		t.Errorf("%d squares of the winner's fleet are shown", got)
	}
	p.expectRest()
	p.press("y")
	p.expect("Ann · ship 1 of 5")
	p.expectNo("○")
	p.toFirstShot("s", "s").expect("Bob, take your shot: A1", "Ann 1 – 0 Bob · turn 1")
}

func TestTheGhostStaysOnTheBoardInEveryCorner(t *testing.T) {
	far := func(key string) string { return strings.Repeat(key+" ", 12) }
	for placed, class := range battleship.Classic().Fleet {
		for _, corner := range []string{far("up") + far("left"), far("k") + far("l"), far("j") + far("h"), far("down") + far("right")} {
			for _, turn := range []string{"", "r"} {
				p := play(t, hotSeat)
				for _, head := range []string{"c3", "d3", "e3", "f3"}[:placed] {
					p.press(head + " enter")
				}
				p.press(corner + turn + " " + corner + "space")
				if fleet := p.saved().Fleet; len(fleet) != placed+1 || len(fleet[placed].Squares()) != class.Size {
					t.Fatalf("%s did not fit:\n%s", class.Name, p.screen())
				}
			}
		}
	}
}

func TestInvalidPlacementsSayWhy(t *testing.T) {
	p := play(t, hotSeat)
	p.press("a7 enter")
	p.expect("Not a valid placement: the Carrier would run off the board.")
	p.press("enter up enter")
	p.expect("Not a valid placement: the Battleship would overlap the Carrier.", "[!]", "ship 2 of 5")
}

func TestUndoTakesBackAShipOrAScatter(t *testing.T) {
	p := play(t, hotSeat)
	p.press("c3 enter s")
	p.expectState(confirming)
	first := p.saved().Fleet
	if p.press("s"); first[0].Head.String() != "C3" || p.saved().Fleet[0] == first[0] {
		t.Errorf("scattered %v, then %v", first, p.saved().Fleet)
	}
	p.press("u backspace")
	p.expect("ship 2 of 5")
	p.press("u u")
	p.expect("place your Carrier: C3")
}

func TestADoubledEnterDoesNotConfirmTheFleet(t *testing.T) {
	p := play(t, hotSeat)
	p.press(rowsAToE + " enter")
	p.expectState(confirming)
	p.wait(widget.SettleTime)
	p.press("enter")
	p.expectState(handoff)
}

func TestTypingASquare(t *testing.T) {
	for keys, want := range map[string]string{
		"b7 enter": "fired at B7", "B7 space": "fired at B7", "B space 7 enter": "fired at B7", "b-7 enter": "fired at B7",
		"b07 enter": "fired at B7", "7b enter": "fired at B7", "h3 enter": "fired at H3", "j10 enter": "fired at J10",
		"3j enter": "fired at J3", "b8 backspace 7 enter": "fired at B7", "b7 esc enter": "fired at A1", "jjj space": "fired at D1",
		"j right 7 enter": "7 needs a row", "B11 enter": "no column 11", "7k enter": "no row K", "b space": "Square: b", "z5 enter": "no row Z",
	} {
		p := play(t, hotSeat).toFirstShot("s", "s")
		p.press(keys)
		p.expect(want)
		if fired := len(p.saved().Volleys) > 0; fired != strings.HasPrefix(want, "fired") {
			t.Errorf("%s: fired = %v", keys, fired)
		}
	}
}

func TestARepeatShotIsRefusedAndCursorsAreKept(t *testing.T) {
	p := play(t, hotSeat).toFirstShot(rowsFToJ, rowsAToE)
	p.press("b2 enter")
	p.expect("Ann fired at B2: hit.", "Press any key to switch players")
	p.press(". x")
	p.expect("Pass the keyboard to Bob", "Ann fired at B2: hit.", "Bob, press Enter")
	p.expectNo("■")
	p.press(". enter . c9 enter" + pass)
	p.expect("Ann, take your shot: B2", "Bob fired at C9: miss.", "Bob's waters", "Your fleet")
	p.press("enter")
	p.expect("already fired", "turn 2")
	p.expectState(aiming)
	p.expectRest()
}

func TestAHeldKeyStopsAtEveryScreen(t *testing.T) {
	for _, name := range []string{"enter", "space"} {
		for _, firstRepeat := range []time.Duration{20, 250, 500, 700} {
			t.Run(fmt.Sprint(name, int(firstRepeat)), func(t *testing.T) {
				firstRepeat *= time.Millisecond
				p := play(t, hotSeat).toFirstShot("s", "s")
				p.hold(name, firstRepeat)
				p.expectState(result)
				p.expect("Pause a moment")

				p.press(".")
				p.hold(name, firstRepeat)
				p.expectState(handoff)

				p.press(".")
				p.hold(name, firstRepeat)
				p.expectState(aiming)
				if volleys := p.saved().Volleys; len(volleys) != 1 {
					t.Errorf("%d shots fired", len(volleys))
				}
			})
		}
	}
}

func TestAClickDoesNotMakeAHeldKeyNew(t *testing.T) {
	p := play(t, hotSeat).toFirstShot("s", "s")
	for _, want := range []state{result, handoff, aiming} {
		p.press(".")
		p.hold("enter", 500*time.Millisecond)
		if want != result { // there a click moves on, as any key does
			p.click("BATTLESHIP")
		}
		p.press("enter")
		p.expectState(want)
	}
}

func TestASlapMovesOneScreenAtMost(t *testing.T) {
	p := play(t, hotSeat).toFirstShot("s", "s")
	for _, want := range []state{result, handoff, aiming} {
		p.press(". enter ' space ; enter")
		p.expectState(want)
	}
}

func TestOnlyEnterSpaceOrThePromptCloseTheHandoff(t *testing.T) {
	p := play(t, hotSeat)
	p.press("s enter . x . y . down")
	p.click("Pass the keyboard")
	p.expectState(handoff)
	p.press(". .")
	p.click("Bob, press Enter")
	p.expect("Bob · ship 1 of 5")
}

func TestAHeldKeyDoesNotSkipTheEnd(t *testing.T) {
	p := play(t, hotSeat).toAnnsWin()
	p.press("n esc")
	p.hold("enter", 700*time.Millisecond)
	p.expect("Ann wins")
	p.press("n")
	p.expect("WARROOM")
}

func TestSuspendingHidesTheBoards(t *testing.T) {
	p := play(t, hotSeat).toFirstShot("s", "s")
	p.press("ctrl+z .")
	p.send(tea.SuspendMsg{})
	p.hold("enter", 500*time.Millisecond) // the one that ran fg
	p.expect("Pass the keyboard to Ann")
	p.press(". enter")
	p.expect("Ann, take your shot")
}

func TestTheMouseAimsWhereItPointsAtEveryScale(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {101, 31}, {120, 36}, {160, 48}} {
		p := play(t, hotSeat)
		p.resize(size[0], size[1])
		square := func() (x, y int) {
			x, _ = p.find(" 4 ")
			_, y = p.find("│ C")
			return x + 1, y
		}
		x, y := square()
		p.mouse(x, y, tea.MouseButtonRight)
		p.expect("vertical", "Carrier: C4")
		p.toFirstShot("s", "s")
		x, y = square()
		p.mouse(x, y, tea.MouseButtonNone)
		p.expect("take your shot: C4")
		p.mouse(x, y, tea.MouseButtonLeft)
		p.mouse(x, y, tea.MouseButtonLeft)
		p.expect("fired at C4")
		p.expectState(result)
	}
}

func TestFramesDoNotDependOnUnseenShips(t *testing.T) {
	one := play(t, hotSeat).toFirstShot(rowsFToJ, rowsAToE)
	two := play(t, hotSeat).toFirstShot(rowsFToJ, "a2 enter g4 enter h4 enter i4 enter e1 enter")
	for _, shot := range strings.Fields("a3 j10 e1 e2") {
		for _, keys := range []string{"", shot + " enter", ".", "x", ". enter . " + shot + " enter" + pass} {
			one.press(keys)
			two.press(keys)
			if one.app.View() != two.app.View() {
				t.Fatalf("Ann can tell the games apart:\n%s\n%s", one.screen(), two.screen())
			}
		}
	}
	one.expect("Destroyer sunk")
}

func TestANudgeOfTheMouseKeepsATypedSquare(t *testing.T) {
	p := play(t, hotSeat).toFirstShot("s", "s")
	p.press("b7")
	x, y := p.find("│ C")
	p.mouse(x+8, y, tea.MouseButtonNone)
	p.press("enter")
	p.expect("fired at B7")
}
