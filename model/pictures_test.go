package model

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/engine"
	"example.com/warroom/model/internal/match"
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

func TestTheComputersReplyDoesNotCutASinkingShort(t *testing.T) {
	p := aimingAtA1(t)
	saved, _ := p.library.Read(p.library.order[0])
	destroyer := saved.Battleship.Fleets[engine.Two][4].Squares()
	p.resize(120, 36)
	p.press(destroyer[0].String() + " enter . . " + destroyer[1].String() + " enter")
	theirSea := func() string {
		var rows []string
		for _, line := range strings.Split(p.app.View(), "\n")[:24] {
			rows = append(rows, ansi.Strip(ansi.Truncate(line, 60, "")))
		}
		return strings.Join(rows, "\n")
	}
	p.wait(match.ComputerPause + 50*time.Millisecond)
	p.expect("take your shot")
	sinking := theirSea()
	if p.expectRest(); theirSea() == sinking {
		t.Errorf("the ship had already gone down:\n%s", sinking)
	}
}
