package setup_test

import (
	"testing"

	"example.com/warroom/model/apptest"
)

func TestCustomRulesAreCheckedPlayedAndRemembered(t *testing.T) {
	p := apptest.Play(t, apptest.OpenBattleshipSetup)
	p.ExpectNo("Ships")
	p.Press("down left down right down 5,5,5,5 down right down right enter")
	p.Expect("set-up", "fit")
	p.Press("up up ctrl+u 3 space 2 down enter s")
	if r := p.Saved().Rules; r.Side() != 6 || len(r.Fleet) != 2 || r.MayTouch || !r.Salvo || r.Name != "custom" {
		t.Errorf("%+v", r)
	}
	p = p.Restart()
	p.Press("down enter")
	p.Expect("[custom]", "[6]", "3,2", "[ships lie apart]", "[salvo]")
}

func TestCustomRulesLeaveTheirRowInPlace(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {120, 36}, {160, 48}} {
		p := apptest.Play(t, apptest.OpenBattleshipSetup)
		p.Resize(size[0], size[1])
		_, before := p.Find("salvo")
		p.Press("down left")
		p.Expect("[custom]")
		if _, after := p.Find("salvo"); after != before {
			t.Errorf("at %v the rules moved from row %d to %d", size, before, after)
		}
	}
}
