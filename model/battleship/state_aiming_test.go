package battleship_test

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/library"
	"example.com/warroom/model/apptest"
)

func TestTypingASquare(t *testing.T) {
	for keys, want := range map[string]string{
		"b7 enter": "fired at B7", "B7 space": "fired at B7", "B space 7 enter": "fired at B7", "b-7 enter": "fired at B7",
		"b07 enter": "fired at B7", "7b enter": "fired at B7", "h3 enter": "fired at H3", "j10 enter": "fired at J10",
		"3j enter": "fired at J3", "b8 backspace 7 enter": "fired at B7", "b7 esc enter": "fired at E5", "jjj space": "fired at H5",
		"j right 7 enter": "7 needs a row", "B11 enter": "no column 11", "7k enter": "no row K", "b space": "Square: b", "z5 enter": "no row Z",
	} {
		p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
		p.Press(keys)
		p.Expect(want)
		if fired := len(p.Saved().Volleys) > 0; fired != strings.HasPrefix(want, "fired") {
			t.Errorf("%s: fired = %v", keys, fired)
		}
	}
}

func TestARepeatShotIsRefusedAndCursorsAreKept(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot(apptest.RowsFToJ, apptest.RowsAToE)
	p.Press("b2 enter")
	p.Expect("Pass the keyboard to Bob", "Ann fired at B2: hit.", "Bob, press Space")
	p.ExpectNo("Your fleet")
	p.Press("space c9 enter" + apptest.Pass)
	p.Expect("Ann, take your shot: B2", "Bob fired at C9: miss.", "Bob's waters", "Your fleet")
	p.Press("enter")
	p.Expect("already fired", "turn 2")
	p.ExpectState(apptest.Aiming)
	p.ExpectRest()
}

func TestTheMouseAimsWhereItPointsAtEveryScale(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {101, 31}, {120, 36}, {160, 48}} {
		p := apptest.Play(t, apptest.HotSeat)
		p.Resize(size[0], size[1])
		square := func() (x, y int) {
			x, _ = p.Find(" 4 ")
			_, y = p.Find("│ C")
			return x + 1, y
		}
		x, y := square()
		p.Mouse(x, y, tea.MouseButtonRight)
		p.Expect("vertical", "Carrier: C4")
		p.ToFirstShot("s", "s")
		x, y = square()
		p.Mouse(x, y, tea.MouseButtonNone)
		p.Expect("take your shot: C4")
		p.Mouse(x, y, tea.MouseButtonLeft)
		p.Mouse(x, y, tea.MouseButtonLeft)
		p.Expect("fired at C4")
		p.ExpectState(apptest.Switching)
	}
}

func TestANudgeOfTheMouseKeepsATypedSquare(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
	p.Press("b7")
	x, y := p.Find("│ C")
	p.Mouse(x+8, y, tea.MouseButtonNone)
	p.Press("enter")
	p.Expect("fired at B7")
}

func TestMarkingASalvo(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Friend, "salvo")).ToFirstShot("s", apptest.RowsAToE)
	p.Press("e1 enter e2 space j9 enter enter a1 enter g5 enter g6 enter")
	p.Expect("salvo is ready")
	p.Press("space")
	p.Expect("mark shot 5 of 5")
	p.Press("g7 enter g8 space")
	p.Expect("Every shot is marked")
	p.Press("enter")
	p.Expect("E1 hit, E2 sank the Destroyer, A1 hit,", "G7 miss")
	p.Press(apptest.Pass)
	p.Expect("mark shot 1 of 4")
}

func TestAHitInAStreakStaysInAiming(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Friend, "streak")).ToFirstShot("s", apptest.RowsAToE)
	p.Press("a1 enter a2 enter")
	p.ExpectState(apptest.Aiming)
	p.Press("j1 enter")
	p.ExpectState(apptest.Switching)
}

func TestTextMeantAsASquareFiresThereOrNowhere(t *testing.T) {
	for text, want := range map[string]string{
		"ｂ７": "fired at B7", "Ｂ7": "fired at B7", "h3": "fired at H3",
		"а1": "not a Latin", "р5": "not a Latin", "7й": "not a Latin", "é": "not a Latin",
		"k5": "no row K", "L2": "no row L", "z": "needs a column", "b.7": "a square is a row", "b,7": "a square is a row",
		"b7             x": "a square is a row", "b٧": "a square is a row",
	} {
		for _, pasted := range []bool{false, true} {
			if !pasted && strings.Contains(text, " ") {
				continue
			}
			p := apptest.BeforeFirstShot(t)
			p.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: pasted})
			p.Press("enter")
			if !strings.Contains(strings.ToLower(p.Screen()), strings.ToLower(want)) || p.Shows("fired at") != strings.HasPrefix(want, "fired") {
				t.Errorf("%q, pasted %v: no %q in:\n%s", text, pasted, want, p.Screen())
			}
		}
	}
}

func TestTheClickThatGivesFocusOnlyAims(t *testing.T) {
	for _, report := range []tea.Msg{tea.FocusMsg{}, tea.BlurMsg{}} {
		p := apptest.BeforeFirstShot(t)
		x, y := p.Find("│ F")
		p.Send(report)
		p.Mouse(x+20, y, tea.MouseButtonLeft)
		p.Expect("take your shot: F6")
		p.Press(".")
		p.Mouse(x+20, y, tea.MouseButtonLeft)
		p.Expect("fired at F6")
	}
}

func TestTheReasonForARefusedShotStaysUntilTheNextKey(t *testing.T) {
	host, guest := apptest.OverSSH(t)
	guest.Press("c5 enter")
	host.Press("enter")
	guest.Notice()
	guest.Expect("Ann fired", "Not your turn yet, so C5 was not fired")
	guest.Press("enter")
	guest.Expect("Bob fired at C5")
}

func TestALargeWindowDrawsDamageAndTheLatestResult(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	apptest.MidGame(p)
	p.Resize(120, 36)
	const wreck, topOfMiss = "▄▓▓▄", "█▄ ▄█ ▀█▀ ▄▀▀▀ ▄▀▀▀"
	p.Expect(wreck, "sunk", "■■■✕", topOfMiss, "Bob fired at H8: miss.", "take your shot")
}

func TestASmallSeaBoundsTheCursorAndTypedSquares(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "quick"))
	p.Press("s enter " + strings.Repeat("down right ", 9))
	p.Expect("take your shot: G7")
	p.Press("h1 enter")
	p.Expect("rows run from A to G")
}

func TestUntilFocusIsReportedAClickAfterALongQuietOnlyAims(t *testing.T) {
	for _, reported := range []bool{false, true} {
		p := apptest.BeforeFirstShot(t)
		if reported {
			p.Send(tea.FocusMsg{})
		}
		p.Wait(time.Minute)
		x, y := p.Find("│ F")
		p.Mouse(x+20, y, tea.MouseButtonLeft)
		if p.Shows("fired at F6") != reported {
			t.Errorf("focus reported: %v\n%s", reported, p.Screen())
		}
		p.Wait(100 * time.Millisecond)
		p.Mouse(x+20, y, tea.MouseButtonLeft)
		p.Expect("fired at F6")
	}
}
