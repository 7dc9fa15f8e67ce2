package model

import "testing"

func TestTheHelpListsOnlyTheKeysOfItsState(t *testing.T) {
	p := play(t, against(Easy, "classic"))
	p.press("?")
	p.expect("rotate", "scatter the ships", "your previous fleet")
	p.expectNo("resign")
	p.press("esc s enter ?")
	p.expect("fire (or space, click)", "tip: a good square", "resign")
	p.expectNo("scatter")
	p.press("esc x y . . ?")
	p.expect("play again", "replay")
	p.expectNo("resign")
}

func TestANarrowFooterSaysHowToPlaceTheFirstShip(t *testing.T) {
	p := play(t, against(Easy, "classic"))
	p.resize(40, 18)
	p.expect("enter place", "r rotate")
}

func TestARematchOffersThePreviousFleet(t *testing.T) {
	p := play(t, against(Easy, "classic"))
	p.expectNo("p previous fleet")
	p.press("s enter x y . . enter")
	p.expect("p previous fleet")
}
