package model

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

func aimingAtA1(t *testing.T) *player {
	p := play(t, against(Easy, "classic"))
	p.press("s enter .")
	return p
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
			p := aimingAtA1(t)
			p.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(text), Paste: pasted})
			p.press("enter")
			if !strings.Contains(strings.ToLower(p.screen()), strings.ToLower(want)) || p.shows("fired at") != strings.HasPrefix(want, "fired") {
				t.Errorf("%q, pasted %v: no %q in:\n%s", text, pasted, want, p.screen())
			}
		}
	}
}

func TestCommandsWorkInAnyLayoutAndCase(t *testing.T) {
	p := play(t, openMenu)
	p.press("J")
	p.expect("▸ War")
	p.press("K enter enter к")
	p.expect("vertical")
	p.press("ы")
	p.expectState(confirming)
	for _, quit := range []string{"й", "Q"} {
		p := play(t, openMenu)
		if p.press(quit); !p.quit {
			t.Errorf("%s did not quit", quit)
		}
	}
}

func TestAltAndBareModifiersDoNothing(t *testing.T) {
	p := play(t, hotSeat).toFirstShot("s", "s")
	p.press("enter .")
	before := p.screen()
	for _, press := range []tea.KeyMsg{
		{Type: tea.KeyRight, Alt: true}, {Type: tea.KeyRunes, Runes: []rune{0}, Alt: true}, {Type: tea.KeyRunes, Runes: []rune{0}},
	} {
		if p.send(press); p.screen() != before {
			t.Errorf("%q changed the screen to:\n%s", press, p.screen())
		}
	}
}

func TestTheClickThatGivesFocusOnlyAims(t *testing.T) {
	for _, report := range []tea.Msg{tea.FocusMsg{}, tea.BlurMsg{}} {
		p := aimingAtA1(t)
		x, y := p.find("│ F")
		p.send(report)
		p.mouse(x+20, y, tea.MouseButtonLeft)
		p.expect("take your shot: F6")
		p.press(".")
		p.mouse(x+20, y, tea.MouseButtonLeft)
		p.expect("fired at F6")
	}
}

func TestCarryingOnAfterAShotNeverShowsTheOtherFleet(t *testing.T) {
	for _, pace := range []time.Duration{0, 100, 300, 800, 1000} {
		for _, keys := range []string{"right enter right enter", "b 3 enter space", "l enter enter enter enter"} {
			p := play(t, hotSeat).toFirstShot("s", rowsAToE)
			p.press("b2 enter")
			for _, key := range strings.Fields(keys) {
				p.wait(pace * time.Millisecond)
				p.press(key)
				p.expectNo("Ann's waters")
			}
			if pace >= 300 {
				p.expect("Ann, your turn is over")
				p.wait(1500 * time.Millisecond)
				p.expectNo("your turn is over")
				p.press("enter")
				p.expect("Bob, take your shot")
			}
		}
	}
}

func TestSlowTappingGetsThroughTheHandoff(t *testing.T) {
	p := play(t, hotSeat).toFirstShot("s", "s")
	for _, want := range []state{result, handoff, aiming} {
		p.wait(800 * time.Millisecond)
		p.press("enter")
		p.expectState(want)
	}
}

func TestTheReasonForARefusedShotStaysUntilTheNextKey(t *testing.T) {
	p := aimingAtA1(t)
	p.press("enter c5 enter . .")
	p.expect("Computer fired", "Not your turn yet, so C5 was not fired")
	p.press("enter")
	p.expect("Ann fired at C5")
}

func TestTheKeysInTheFooterAndTheHelpCanBeClicked(t *testing.T) {
	p := play(t, hotSeat)
	p.click("r rotate")
	p.expect("vertical")
	p.click("? help")
	p.click("scatter the ships")
	p.expectState(confirming)
	p.click("esc menu")
	p.expect("Continue")
}

func TestTheTerminalsCursorFollowsTheFocus(t *testing.T) {
	expectCursorAt := func(p *player, text string, offset int) {
		t.Helper()
		x, y := p.find(text)
		if got := p.app.Display(); got.CursorY != y || got.CursorX < x || got.CursorX > x+offset {
			t.Errorf("the cursor is at %d,%d and %q at %d,%d", got.CursorX, got.CursorY, text, x, y)
		}
	}
	p := play(t, openMenu)
	p.press("down")
	expectCursorAt(p, " ▸ War", 3)
	p = aimingAtA1(t)
	p.press("down right")
	x, y := p.find("│ B")
	if got := p.app.Display(); got.CursorX != x+8 || got.CursorY != y {
		t.Errorf("the cursor is at %d,%d and B2 at %d,%d", got.CursorX, got.CursorY, x+8, y)
	}
}
