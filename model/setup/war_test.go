package setup_test

import (
	"testing"

	"example.com/warroom/model/apptest"
)

func TestTypingAName(t *testing.T) {
	p := apptest.Play(t, apptest.OpenWarSetup)
	p.Click("Player 1")
	p.Press("qj?")
	p.Resize(1, 1)
	p.Press("q")
	p.Resize(80, 24)
	p.Paste("\x1b]0;x\x07 一二三四五六七八")
	p.Expect("qj? 一二三四五六▏", "at most 16 columns")
	p.Press("esc")
	p.Expect("set-up")
	p.Click("[ Start ]")
	if p.Expect("qj? 一二三四五六 ·", "Player 2 ·"); p.Quit {
		t.Error("q quit while typing")
	}
}

func TestAWarByHandIsMeasuredInRounds(t *testing.T) {
	p := apptest.Play(t, apptest.OpenWarSetup)
	p.Expect("5 min")
	for _, players := range []string{"one player", "two players"} {
		p.Click(players)
		p.ExpectNo(" min")
	}
	p.Click("whole game")
	p.Expect("about 210 rounds")
}
