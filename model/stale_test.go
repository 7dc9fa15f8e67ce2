package model

import (
	"testing"
	"time"
)

func TestNothingOfOnePlayersPlacingReachesTheNext(t *testing.T) {
	p := play(t, hotSeat)
	p.press("r a1 enter a3 enter a5 enter a7 enter f9 enter . enter . enter .")
	p.expect("Bob, place your Carrier: A1", "horizontal")
	p.press("u")
	p.expect("Bob · ship 1 of 5")
	p.expectNo("■")
}

func TestTheComputersAnswerToAnEarlierGameIsDropped(t *testing.T) {
	p := play(t, against(Normal, "classic"))
	p.press("s enter")
	earlier := p.pressSlowly("enter")
	p.press("esc down enter enter s enter")
	current := p.pressSlowly("enter")
	earlier()
	p.wait(time.Minute)
	p.expectNo("Computer fired")
	current()
	p.wait(time.Second)
	p.expect("Computer fired")
}

func TestAGuestCannotMoveOnceTheHostHasLeft(t *testing.T) {
	host := play(t, hostOf("classic"))
	guest := host.connect()
	guest.press("Bob enter")
	host.press("esc y")
	saves := host.library.saves
	guest.press("s")
	if guest.expect("The host has left"); host.library.saves != saves {
		t.Error("a closed game was saved")
	}
}

func TestPlayWaitsInAWindowThatIsTooSmall(t *testing.T) {
	p := play(t, standardWar)
	p.wait(5 * time.Second)
	before := p.rounds()
	p.resize(30, 10)
	p.wait(time.Minute)
	p.press("e")
	if p.resize(80, 24); p.rounds() > before+1 {
		t.Errorf("went from round %d to %d", before, p.rounds())
	}
}
