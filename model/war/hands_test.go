package war_test

import (
	"testing"
	"time"

	"example.com/warroom/engine/war"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func TestTwoPeopleTurnTheirCardsInEitherOrder(t *testing.T) {
	p := apptest.Play(t, apptest.WarByHand(2))
	p.ExpectRest()
	p.Expect("Ann, turn your card", "Bob, turn your card", "press A", "press L")
	p.Press("space enter L")
	p.ExpectRest()
	p.Expect("Ann · 26", "Bob · 25", "Ann, turn your card")
	p.ExpectNo("Bob, turn")
	p.Press("l .")
	p.Click("press A")
	p.ExpectRest()
	p.Expect(" took 2 cards", "round 2", "1 on the table", "Ann, turn your card")
}

func TestTheComputerAnswersAfterABeat(t *testing.T) {
	p := apptest.Play(t, apptest.WarByHand(1), func(c *screen.Config) { c.Settings.Names = [2]string{"Ann", "Cat"} })
	p.Press("l space")
	p.Wait(200 * time.Millisecond)
	p.Expect("Ann · 25", "Computer · 26")
	p.Press(".")
	p.Expect(" beats ", "+2 cards")
	p.ExpectRest()
	if got := p.Library.Settings; got.Names[1] != "Cat" || got.WarPlayers != 1 {
		t.Errorf("remembered %+v", got)
	}
}

func TestEagerTapsFightAWarButAHeldKeyDoesNot(t *testing.T) {
	eager, held := apptest.Play(t, apptest.WarByHand(1)), apptest.Play(t, apptest.WarByHand(1))
	eager.Press("w y")
	tap(eager, "a", 4, 125*time.Millisecond)
	eager.Expect("9 on the table")

	held.Press("w y")
	tap(held, "a", 1, 500*time.Millisecond)
	tap(held, "a", 100, 33*time.Millisecond)
	held.Expect("6 on the table", "1 face down")
}

func TestASeedGivesTheSameGameByHand(t *testing.T) {
	watched := apptest.Play(t, apptest.StandardWar)
	watched.Press("e . .")
	p := apptest.Play(t, apptest.WarByHand(2), apptest.Still)
	for range len(watched.SavedWar().Pickups) * 2 {
		tap(p, "l a", 1, 125*time.Millisecond)
	}
	if p.Press(". ."); p.Screen() != watched.Screen() {
		t.Errorf("by hand:\n%s\nwatched:\n%s", p.Screen(), watched.Screen())
	}
}

func TestTappingDoesNotRunThroughTheEndOfWar(t *testing.T) {
	p := apptest.Play(t, apptest.WarByHand(1), apptest.Still)
	tap(p, "space", 3000, 125*time.Millisecond)
	if p.Expect(" wins"); len(p.Library.Order) != 1 {
		t.Errorf("%d games were played", len(p.Library.Order))
	}
}

func TestARoundLimitEndsWithBothPiles(t *testing.T) {
	rules := war.Standard()
	rules.Rounds = 1
	p := apptest.Play(t, screen.NewWar{Setup: screen.WarSetup{Names: apptest.AnnAndBob, Rules: rules}}, apptest.Still)
	p.Wait(time.Minute)
	for _, size := range [][2]int{{40, 18}, {80, 24}, {160, 48}} {
		p.Resize(size[0], size[1])
		p.Expect("The larger pile wins: 27 cards to 25.")
	}
}

// tap presses a key again and again, with a gap after each press.
func tap(p *apptest.Player, key string, times int, gap time.Duration) {
	for range times {
		p.Press(key)
		p.Wait(gap)
	}
}
