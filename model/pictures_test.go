package model

import (
	"slices"
	"testing"
)

func TestCustomRulesLeaveTheirRowInPlace(t *testing.T) {
	for _, size := range pictureSizes {
		p := staged(t, "battleship-setup")
		p.resize(size[0], size[1])
		_, before := p.find("salvo")
		p.press("down left")
		p.expect("[custom]")
		if _, after := p.find("salvo"); after != before {
			t.Errorf("at %v the rules moved from row %d to %d", size, before, after)
		}
	}
}

func TestALargeWindowDrawsDamageAndTheLatestResult(t *testing.T) {
	p := staged(t, "aiming")
	p.resize(120, 36)
	const wreck, topOfMiss = "▄▓▓▄", "█▄ ▄█ ▀█▀ ▄▀▀▀ ▄▀▀▀"
	p.expect(wreck, "sunk", "1 hit", topOfMiss, "Bob fired at H8: miss.", "take your shot")
}

func TestOneBoardAtATimeEndsWithBothTallies(t *testing.T) {
	p := staged(t, "battleship-over")
	p.resize(40, 19)
	p.expect("Ann: 17 shots, aim", "Bob: 16 shots, aim", "people usually need")
	p.resize(40, 18)
	p.expect("Ann aim 87%, luck +7.2 · Bob 46%", "people usually need")
}

func staged(t *testing.T, name string) *player {
	t.Helper()
	return scenes[slices.IndexFunc(scenes, func(s scene) bool { return s.name == name })].stage(t)
}
