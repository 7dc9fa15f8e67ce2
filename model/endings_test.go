package model

import (
	"regexp"
	"testing"
	"time"

	"github.com/muesli/termenv"

	"example.com/warroom/engine/record"
)

func TestTheWorstMistakesTeachDifferentThings(t *testing.T) {
	// Ann finds A1 and leaves A2 three times, then finds C1 and leaves it too.
	const volleys = "a1, f1, f6, f2, f5, f3, f4, f4, a2, f5, a3, f6, c1, e1, e6, e2, c2"
	p := play(t, tinyGame(t, volleys, func(r *record.Record) { r.Players[1].Kind = record.Easy }))
	squares := map[string]bool{}
	for _, lesson := range regexp.MustCompile(`Ann at \w+: .*?([A-F]\d)`).FindAllStringSubmatch(p.screen(), 2) {
		squares[lesson[1]] = true
	}
	if len(squares) != 2 {
		t.Errorf("the two worst mistakes are not about two squares:\n%s", p.screen())
	}
}

func TestThePlacingFootersKeepWhatMatters(t *testing.T) {
	p := play(t, against(Easy, "classic"))
	p.expect("←↑↓→ move", "s scatter", "esc menu")
	p.press("enter")
	p.expect("tab pick up", "esc menu")
	p.resize(40, 18)
	p.expect("enter place", "esc menu")
	p.press("tab")
	p.expect("enter put down")
}

func TestTheSmallestEndShowsAimLuckAndARemark(t *testing.T) {
	resigned := play(t, against(Easy, "classic"))
	resigned.resize(40, 18)
	resigned.press("s . enter . a1 enter . . x y .")
	resigned.expect("resigned", "Computer wins", "aim ", "luck ", "Play again")
	if x, y := resigned.find("[ Play again"); resigned.app.Display().CursorX != x || resigned.app.Display().CursorY != y {
		t.Errorf("the cursor is not on Play again at %d,%d", x, y)
	}

	won := play(t, hotSeat).toAnnsWin()
	won.resize(40, 18)
	won.expect("Ann wins", "aim ", "luck ", "people usually need", "Play again")
}

func TestAPlayerWhoNeverFiredHasNoAccuracy(t *testing.T) {
	p := play(t, against(Easy, "classic"))
	p.press("s . enter . x y .")
	p.expect("Computer: no shots")
}

func TestLosingWarToTheComputerIsNoVictory(t *testing.T) {
	// The same seed gives the same game, which the right-hand pile wins.
	banners := map[int]string{}
	for _, players := range []int{1, 2} {
		p := play(t, warByHand(players), func(c *Config) { c.Seed = 3 })
		p.press("e")
		p.wait(time.Minute)
		p.expect("Ann is out of cards")
		banners[players] = regexp.MustCompile(`[█▀▄][█▀▄ ]+[█▀▄]`).FindString(p.screen())
	}
	if banners[1] == banners[2] {
		t.Errorf("the loser is shown the winner's banner %q", banners[1])
	}
}

func TestTheTitleKeepsToTheGlyphs(t *testing.T) {
	host := play(t, hostOf("classic"))
	guest := host.connect()
	guest.paste("José")
	guest.press("enter")
	host.notice()
	host.show(theme(termenv.Ascii, true)).press("s . enter .")
	if got := host.app.Display().Title; got != "Waiting for Jose - warroom" {
		t.Errorf("the title is %q", got)
	}
}

func TestTheCursorFollowsASmallReplay(t *testing.T) {
	p := play(t, against(Easy, "classic"))
	p.press("s . enter . a1 enter . . x y . r . home right")
	p.resize(40, 18)
	if _, y := p.find("fired at A1"); p.app.Display().CursorY != y {
		t.Errorf("the cursor is on row %d, not on the shot:\n%s", p.app.Display().CursorY, p.screen())
	}
}
