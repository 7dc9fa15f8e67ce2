package club_test

import (
	"testing"
	"time"

	"example.com/warroom/engine/battleship"
)

func TestAnUnratedGameSaysSoFromTheChallengeToItsEnd(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	ann.Click("New challenge")
	ann.Press("enter")
	ann.ExpectNo("unrated")
	ann.Click("custom")
	ann.Click("ships lie apart")
	ann.Expect("This game is unrated: its rules")
	ann.Press("esc esc")

	fleet, _ := battleship.ParseFleet("1")
	if _, err := ann.member.Challenge("Bob", battleship.Rules{Size: 6, Fleet: fleet}.Named()); err != nil {
		t.Fatal(err)
	}
	for _, v := range []visitor{ann, bob} {
		v.Notice()
		v.Press("left")
		v.Expect("unrated · 2 days left")
	}
	bob.Expect("1 ship on")
	for _, v := range []visitor{bob, ann} {
		v.Notice()
		v.Press("enter")
		v.Expect("custom · unrated", "Unrated: its rules")
		v.Press(". s enter")
	}
	ann.Press(". x y")
	for _, size := range [][2]int{{80, 24}, {40, 18}} {
		ann.Resize(size[0], size[1])
		ann.Expect("Bob wins", "Unrated: its rules are not a preset.")
	}
}

func TestTheTimeLeftStaysTrueInTheLobby(t *testing.T) {
	t.Parallel()
	ann, _ := challenged(t, "Bob")
	for _, step := range []struct {
		wait time.Duration
		want string
	}{
		{23 * time.Hour, "2 days left"},
		{time.Hour, "47 hours left"},
		{46 * time.Hour, "119 minutes left"},
		{118 * time.Minute, "1 minute left"},
	} {
		ann.Wait(step.wait)
		if ann.Expect(step.want); ann.TicksDue() != 1 {
			t.Errorf("%s: %d ticks are due", step.want, ann.TicksDue())
		}
	}
	ann.Wait(time.Minute)
	ann.Expect("under a minute left")
	ann.ExpectRest()
}

func TestAGameWarnsInTheLastQuarterOfThePlayersTime(t *testing.T) {
	t.Parallel()
	ann, _ := challenged(t, "Bob")
	ann.Press("left enter")
	ann.Wait(53 * time.Hour)
	ann.ExpectNo("You have")
	ann.Wait(time.Hour)
	ann.Expect("You have 17 hours left.")
	ann.Wait(time.Hour)
	ann.Expect("You have 16 hours left.")
	ann.Press("s enter")
	ann.ExpectNo("You have")
}
