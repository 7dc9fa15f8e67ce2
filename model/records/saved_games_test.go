package records_test

import (
	"testing"

	"example.com/warroom/model/apptest"
)

func TestSavedGamesResumeReplayAndDelete(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat)
	apptest.WithHistory(p)
	p.Click("Saved games")
	p.Expect("1 of 3", "no shots yet", "won by Ann")
	p.Press("r")
	p.Expect("would show the fleets")
	p.Press("d enter")
	p.Expect("1 of 3")
	p.Press("down d y")
	p.Expect("2 of 2")
	p.ExpectNo("War")
	p.Press("enter")
	p.Expect("REPLAY")
	p.Press("esc")
	p.Click("no shots yet")
	p.Expect("Pass the keyboard to Ann")
}
