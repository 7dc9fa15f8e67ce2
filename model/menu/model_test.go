package menu_test

import (
	"testing"

	"example.com/warroom/model/apptest"
)

func TestTheMenuTakesSpaceAndTheMouse(t *testing.T) {
	p := apptest.Play(t, apptest.OpenMenu)
	p.ExpectRest()
	p.Press("j space")
	p.Expect("WAR · set-up")
	p.Press("esc esc")
	p.Click("Quit")
	if !p.Quit {
		t.Error("did not quit")
	}
}

func TestTheFirstShotIsFiveKeysFromTheMenu(t *testing.T) {
	p := apptest.Play(t, apptest.OpenMenu)
	p.Press("enter enter s enter enter")
	p.Expect("Player 1 fired at E5", "Computer is aiming")
}
