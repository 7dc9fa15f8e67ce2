package model

import (
	"testing"
	"time"

	"example.com/warroom/engine/war"
	"example.com/warroom/model/internal/screen"
)

func warByHand(players int) screen.Destination {
	return screen.NewWar{Setup: WarSetup{Names: annAndBob, Players: players}}
}

// tap presses a key again and again, with a gap after each press.
func (p *player) tap(key string, times int, gap time.Duration) {
	for range times {
		p.press(key)
		p.wait(gap)
	}
}

func TestTwoPeopleTurnTheirCardsInEitherOrder(t *testing.T) {
	p := play(t, warByHand(2))
	p.expectRest()
	p.expect("Ann, turn your card", "Bob, turn your card", "press a", "press l")
	p.press("space enter l")
	p.expectRest()
	p.expect("Ann · 26", "Bob · 25", "Ann, turn your card")
	p.expectNo("Bob, turn")
	p.press("l .")
	p.click("press a")
	p.expectRest()
	p.expect(" took 2 cards", "round 2", "1 on the table", "Ann, turn your card")
}

func TestTheComputerAnswersAfterABeat(t *testing.T) {
	p := play(t, warByHand(1), func(c *Config) { c.Settings.Names = [2]string{"Ann", "Cat"} })
	p.press("l space")
	p.wait(200 * time.Millisecond)
	p.expect("Ann · 25", "Computer · 26")
	p.press(".")
	p.expect(" beats ", "+2 cards")
	p.expectRest()
	if got := p.app.env.Settings; got.Names[1] != "Cat" || got.WarPlayers != 1 {
		t.Errorf("remembered %+v", got)
	}
}

func TestEagerTapsFightAWarButAHeldKeyDoesNot(t *testing.T) {
	eager, held := play(t, warByHand(1)), play(t, warByHand(1))
	eager.press("w")
	eager.tap("a", 4, 125*time.Millisecond)
	eager.expect("9 on the table")

	held.press("w")
	held.tap("a", 1, 500*time.Millisecond)
	held.tap("a", 100, 33*time.Millisecond)
	held.expect("6 on the table", "1 face down")
}

func TestASeedGivesTheSameGameByHand(t *testing.T) {
	watched := play(t, standardWar)
	watched.press("e . .")
	p := play(t, warByHand(2), still)
	for range len(watched.savedWar().Pickups) * 2 {
		p.tap("l a", 1, 125*time.Millisecond)
	}
	if p.press(". ."); p.screen() != watched.screen() {
		t.Errorf("by hand:\n%s\nwatched:\n%s", p.screen(), watched.screen())
	}
}

func TestTappingDoesNotRunThroughTheEndOfWar(t *testing.T) {
	p := play(t, warByHand(1), still)
	p.tap("space", 3000, 125*time.Millisecond)
	if p.expect(" wins"); len(p.library.order) != 1 {
		t.Errorf("%d games were played", len(p.library.order))
	}
}

func TestWarComesBackAsItWasLeft(t *testing.T) {
	for keys, to := range map[string]screen.Destination{
		"w a . a .": warByHand(1), "w a . l . a .": warByHand(2), "a . . .": warByHand(1), "w right right right .": standardWar,
	} {
		p := play(t, to)
		p.press(keys)
		left := p.screen()
		p.press("esc")
		p.click("Continue")
		if p.expectRest(); p.screen() != left {
			t.Errorf("%s left:\n%s\nand came back as:\n%s", keys, left, p.screen())
		}
	}
}

func TestAWatchedWarNeedsNothingNewInItsRecord(t *testing.T) {
	for _, keys := range []string{"w right space esc", "w right e"} {
		p := play(t, standardWar)
		p.press(keys)
		if saved := p.savedWar(); saved.Hands != 0 || saved.Paused || saved.Pending != 0 {
			t.Errorf("%s saved %+v", keys, saved)
		}
	}
}

func TestAWarLeftInItsLastRoundCanBeContinued(t *testing.T) {
	setup := WarSetup{Names: annAndBob, Rules: war.Standard(), Players: 2}
	setup.Rules.Rounds = 1
	p := play(t, screen.NewWar{Setup: setup})
	p.press("l . esc")
	p.click("Continue")
	p.press("l a . . .")
	p.expect(" wins")
}
