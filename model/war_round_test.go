package model

import (
	"testing"

	"example.com/warroom/model/internal/screen"
)

func TestTheMenuNamesTheRoundThatAWarContinuesIn(t *testing.T) {
	for keys, to := range map[string]screen.Destination{
		"w right .": standardWar, "right right right right .": standardWar, "a . . .": warByHand(1), "w a .": warByHand(2), ".": warByHand(2),
	} {
		p := play(t, to)
		p.press(keys + " esc")
		listed := p.rounds()
		if p.click("Continue"); p.rounds() != listed {
			t.Errorf("%s: round %d on the menu continues as round %d", keys, listed, p.rounds())
		}
	}
}
