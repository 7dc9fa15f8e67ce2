package model_test

import (
	"errors"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model/apptest"
)

func TestTroubleIsShownAndLeavingAsksFirst(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	p.Library.Fail(errors.New("no space left on device"))
	p.Press("s")
	p.Expect("not being saved: no space left on device", "fleet is placed")
	p.Press("q")
	p.Expect("Quit this game?")
	p.Press("esc esc")
	p.Expect("Leave this game?")
	p.Click("Keep playing")
	p.Library.Fail(nil)
	p.Press("u")
	p.ExpectNo("not being saved")
	if p.Press("q"); !p.Quit {
		t.Error("did not quit")
	}
}

func TestDamageAndLocksAreTold(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	p.Press("s")
	p.Library.Damaged = []error{errors.New("cannot open \x1b[2Jhalf.json: it is cut short")}
	other := apptest.Play(t, apptest.OpenMenu, p.Library.Use)
	other.Expect("Cannot open half.json: it is cut short")
	other.Press("enter")
	other.Expect("is open elsewhere")
}

func TestKeysTypedWhileAScreenLoadsAreKept(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	_, loading := p.App.Update(tea.KeyMsg{Type: tea.KeyEsc})
	p.Press("j enter")
	p.Run(loading)
	p.Expect("WAR · set-up")
}

func TestAFileThatWasSetAsideIsToldUntilTheNextKey(t *testing.T) {
	library := apptest.NewLibrary(t)
	library.Untold = []string{"The damaged file is kept as settings.json.damaged."}
	p := apptest.Play(t, apptest.HotSeat, library.Use)
	p.Resize(80, 24)
	p.Expect("settings.json.damaged")
	p.Press("down")
	p.ExpectNo("damaged")
}
