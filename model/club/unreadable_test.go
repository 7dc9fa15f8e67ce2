package club_test

import (
	"errors"
	"testing"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

// unreadable is a member whose lobby cannot be read while err is set.
type unreadable struct {
	*club.Member
	err error
}

func (u *unreadable) Lobby() (membership.Lobby, error) {
	if u.err != nil {
		return membership.Lobby{}, u.err
	}
	return u.Member.Lobby()
}

func TestADeclineReachesItsChallengeAfterTheCursorHasLeftIt(t *testing.T) {
	t.Parallel()
	c := newClub(t)
	member := &unreadable{Member: c.join("Ann").member}
	challenge := func(name string) {
		if _, err := c.join(name).member.Challenge("Ann", battleship.Classic()); err != nil {
			t.Fatal(err)
		}
	}
	challenge("Bob")
	ann := apptest.Play(t, nil, apptest.Still, func(config *screen.Config) {
		config.Library = member
	})
	ann.Press("d")
	ann.Expect("Decline this challenge?", "Bob")

	member.err = errors.New("the disk has failed") // so the next refresh has no rows
	challenge("Cy")
	ann.Notice()
	member.err = nil
	ann.Press("y")
	ann.Expect("Cy challenges you")
	ann.ExpectNo("Bob challenges you")
}
