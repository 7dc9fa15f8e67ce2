package battleship_test

import (
	"regexp"
	"strings"
	"testing"

	"example.com/warroom/internal/library"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
	"example.com/warroom/views/draw"
)

func TestAGameForTwoEndsByNamingItsWinnerAndCorrectsNobody(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	p.Press(". .")
	p.Expect(strings.TrimSpace(draw.PixelLetters("ANN WINS", false)[1]), "Ann 1 – 0 Bob", "Ann's waters", "Bob's waters")
	for _, judgement := range []string{"To improve", "aim", "luck"} {
		p.ExpectNo(judgement)
	}
	p.Click("[ Review ]")
	p.Expect("verdict", "To improve, Bob: search every other square", "luck")
}

func TestTheLastScreenHasTheVerdictsAdviceAndOnlyThePlayersAim(t *testing.T) {
	p := apptest.BeforeFirstShot(t)
	p.Sweep()
	p.Press(". .")
	advice := regexp.MustCompile(`To improve: .*\.`).FindString(p.Screen())
	if advice == "" || strings.Count(p.Screen(), "aim ") != 1 || p.Shows("luck") {
		t.Fatal(p.Screen())
	}
	p.Press("r")
	p.Expect(advice)
}

func TestNothingMovesWhenTheAdviceArrives(t *testing.T) {
	for _, size := range [][2]int{{40, 18}, {60, 30}, {80, 24}, {160, 48}} {
		p := apptest.Play(t, apptest.Against(library.Easy, "classic"), apptest.Still)
		p.Press("s . enter . a1 enter . . x")
		p.Resize(size[0], size[1])
		arrive := p.PressSlowly("y")
		p.ExpectNo("Play a game to its end")
		_, before := p.Find("Review")
		arrive()
		if _, after := p.Find("Review"); after != before || size[1] > 18 && !p.Shows("Play a game to its end") {
			t.Errorf("the buttons were on row %d:\n%s", before, p.Screen())
		}
	}
}

func TestAFirstGameIsNotSaidToFollowOthers(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Master, "classic"), apptest.Still, func(c *screen.Config) { c.Seed = 2 })
	p.Press("a1 enter j1 enter c1 r enter c10 enter j9 r enter . enter")
	p.Sweep()
	for _, keys := range []string{". r"} {
		p.Press(keys)
		if !p.Shows("used what it") || strings.Contains(p.Screen(), "learned") || p.Shows("your fleets") {
			t.Errorf("master can only have noticed something in this game:\n%s", p.Screen())
		}
	}
}
