//go:build linux

package e2e

import (
	"fmt"
	"testing"
)

func TestAClubThatIsKilledGoesOnFromWhatWasShown(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	var club *session
	var address string
	restart := func() {
		if club != nil {
			club.kill()
		}
		club = warroom(t, home, "serve --open --listen 127.0.0.1:0")
		address = "127.0.0.1:" + club.match(`ssh -p (\d+) `)[1]
	}
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	play := func(member, other *caller) *screen {
		member.hangUp()
		member.emulate(t)
		check(member.call(address, "play "+other.name))
		return member.screen
	}

	restart()
	ann, bob := newCaller(1), newCaller(2)
	for _, member := range []*caller{ann, bob} {
		check(member.join(address))
		t.Cleanup(member.hangUp)
	}
	play(ann, bob).see("place your Carrier")
	ann.send(rowsAToE + confirm)
	ann.screen.see("Waiting for " + bob.name)
	restart()
	play(bob, ann).see("place your Carrier")
	bob.send(rowsAToE + confirm)
	for column := 1; column <= 3; column++ {
		square := fmt.Sprint("A", column)
		bob.screen.see("take your shot")
		bob.send(square + enter)
		bob.screen.see("fired at " + square + ": hit")
		restart()
		play(bob, ann).see("take your shot")
		bob.send(square + enter)
		bob.screen.see("already fired")
		bob.send(esc)
		play(bob, ann)
	}
}
