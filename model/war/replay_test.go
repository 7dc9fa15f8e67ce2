package war_test

import (
	"strings"
	"testing"

	"example.com/warroom/model/apptest"
)

func TestTheWarReplayGoesBothWays(t *testing.T) {
	p := apptest.Play(t, apptest.StandardWar, apptest.Still)
	p.Press("e")
	end := p.Screen()
	p.Press(". r right right right")
	third := p.Screen()
	p.Press("right right left left")
	if p.Screen() != third || !strings.Contains(third, "replay · round 2") {
		t.Errorf("back at:\n%s\nand not:\n%s", p.Screen(), third)
	}
	p.Press("end")
	p.Expect(strings.Split(end, "\n")[0], " wins")
	p.Press("left")
	p.Expect(" beats ")
	p.Press("home")
	p.Expect("Ann · 26 cards")
	p.ExpectRest()
}
