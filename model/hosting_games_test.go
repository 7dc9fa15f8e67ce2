//go:build !race

// These whole games run on one goroutine, so the race detector would only slow them.

package model_test

import (
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/model/apptest"
)

func TestEveryRuleSetPlaysOnTwoScreensAndARematchNeedsBoth(t *testing.T) {
	for _, rules := range battleship.Presets() {
		host := apptest.Play(t, apptest.HostOf(rules.Name))
		guest := host.Connect()
		guest.Press("Bob enter")
		playOut(host, guest)
		guest.Press(". enter")
		host.Notice()
		guest.Expect(" wins", "Waiting for Ann to agree")
		host.Expect(" wins", "Bob wants a rematch")
		host.Press(". enter")
		guest.Notice()
		guest.Expect("Bob · ship 1 of")
		host.Expect("Ann · ship 1 of")
		if playOut(host, guest); host.Saved().Volleys[0].Seat != engine.Two || len(host.Library.Invites) != 2 {
			t.Errorf("%s: the host began again, or an invite was not kept", rules.Name)
		}
	}
}
