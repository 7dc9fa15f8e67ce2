package battleship_test

import (
	"testing"

	"example.com/warroom/internal/library"
	"example.com/warroom/model/apptest"
)

func TestTheHelpListsOnlyTheKeysOfItsState(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "classic"))
	p.Press("?")
	p.Expect("rotate", "scatter the ships", "your previous fleet")
	p.ExpectNo("resign")
	p.Press("esc s enter ?")
	p.Expect("fire (or space, click)", "tip: a good square", "resign")
	p.ExpectNo("scatter")
	p.Press("esc x y . . ?")
	p.Expect("play again", "review")
	p.ExpectNo("resign")
}

func TestANarrowFooterSaysHowToPlaceTheFirstShip(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "classic"))
	p.Resize(40, 18)
	p.Expect("enter place", "r rotate")
}

func TestARematchOffersThePreviousFleet(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "classic"))
	p.ExpectNo("p previous fleet")
	p.Press("s enter x y . . enter")
	p.Expect("p previous fleet")
}

func TestThePlacingFootersKeepWhatMatters(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "classic"))
	p.Expect("←↑↓→ move", "s scatter", "esc menu")
	p.Press("enter")
	p.Expect("tab pick up", "esc menu")
	p.Resize(40, 18)
	p.Expect("enter place", "esc menu")
	p.Press("tab")
	p.Expect("enter put down")
}
