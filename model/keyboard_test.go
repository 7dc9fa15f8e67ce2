package model_test

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/apptest"
)

func TestCommandsWorkInAnyLayoutAndCase(t *testing.T) {
	p := apptest.Play(t, apptest.OpenMenu)
	p.Press("J")
	p.Expect("▸ War")
	p.Press("K enter enter к")
	p.Expect("vertical")
	p.Press("ы")
	p.ExpectState(apptest.Confirming)
	for _, quit := range []string{"й", "Q"} {
		p := apptest.Play(t, apptest.OpenMenu)
		if p.Press(quit); !p.Quit {
			t.Errorf("%s did not quit", quit)
		}
	}
}

func TestAltAndBareModifiersDoNothing(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", "s")
	p.Press("enter .")
	before := p.Screen()
	for _, press := range []tea.KeyMsg{
		{Type: tea.KeyRight, Alt: true}, {Type: tea.KeyRunes, Runes: []rune{0}, Alt: true}, {Type: tea.KeyRunes, Runes: []rune{0}},
	} {
		if p.Send(press); p.Screen() != before {
			t.Errorf("%q changed the screen to:\n%s", press, p.Screen())
		}
	}
}

func TestTheKeysInTheFooterAndTheHelpCanBeClicked(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	p.Click("r rotate")
	p.Expect("vertical")
	p.Click("? help")
	p.Click("scatter the ships")
	p.ExpectState(apptest.Confirming)
	p.Click("esc menu")
	p.Expect("Continue")
}

func TestTheTerminalsCursorFollowsTheFocus(t *testing.T) {
	expectCursorAt := func(p *apptest.Player, text string, offset int) {
		t.Helper()
		x, y := p.Find(text)
		if got := p.App.Display(); got.CursorY != y || got.CursorX < x || got.CursorX > x+offset {
			t.Errorf("the cursor is at %d,%d and %q at %d,%d", got.CursorX, got.CursorY, text, x, y)
		}
	}
	p := apptest.Play(t, apptest.OpenMenu)
	p.Press("down")
	expectCursorAt(p, " ▸ War", 3)
	p = apptest.BeforeFirstShot(t)
	p.Press("up up up left left left")
	x, y := p.Find("│ B")
	if got := p.App.Display(); got.CursorX != x+8 || got.CursorY != y {
		t.Errorf("the cursor is at %d,%d and B2 at %d,%d", got.CursorX, got.CursorY, x+8, y)
	}
}

func TestAPasteIsNeverACommand(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	p.Paste("s")
	p.Expect("Square: s", "ship 1 of 5")
	p.Press("esc esc")
	before := p.Screen()
	if p.Paste("q"); p.Quit || p.Screen() != before {
		t.Errorf("a paste changed the menu:\n%s", p.Screen())
	}
}
