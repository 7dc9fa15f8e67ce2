package battleship_test

import (
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func TestSomebodyWhoDoesNotHurrySeesBothShots(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Normal, "classic"))
	p.Press("s enter enter right")
	p.Wait(apptest.ComputerPause - time.Millisecond)
	p.ExpectNo("Computer fired")
	p.ExpectRest()
	p.Expect("Computer fired", "Ann fired at E5", "take your shot: E6", "turn 2")
}

func TestNoShotIsThrownAwayAgainstTheComputer(t *testing.T) {
	for _, rules := range []string{"classic", "streak", "russian"} {
		for _, thinking := range []bool{false, true} {
			p := apptest.Play(t, apptest.Against(library.Normal, rules))
			p.Press("s enter")
			p.Clock.Busy = thinking
			p.Press("a1 enter c4 enter f7 enter j10 enter")
			p.Clock.Busy = false
			p.Notice()
			if shots, _ := p.Saved().Tally(engine.One); shots != 4 || p.Shows("Not your turn") {
				t.Errorf("%s: %d shots of 4:\n%s", rules, shots, p.Screen())
			}
		}
	}
}

func TestTheCursorBeginsInTheMiddleAndContinuesOnTheLastShot(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "quick"))
	p.Press("s enter")
	p.Expect("take your shot: D4")
	p.Press("b6 enter .")
	p = p.Restart()
	p.Press("enter")
	p.Expect("take your shot: B6")
}

func TestScattersDoNotChangeTheComputer(t *testing.T) {
	var ends []string
	for _, keys := range []string{"", "s s u u"} {
		p := apptest.Play(t, apptest.Against(library.Hard, "classic"), apptest.Still)
		p.Press(keys + " " + apptest.RowsAToE + " . enter")
		p.Sweep()
		ends = append(ends, p.Screen())
	}
	if ends[0] != ends[1] {
		t.Errorf("the games differ:\n%s\n%s", ends[0], ends[1])
	}
}

func TestTheComputersReplyDoesNotCutASinkingShort(t *testing.T) {
	p := apptest.BeforeFirstShot(t)
	saved, _ := p.Library.Read(p.Library.Order[0])
	destroyer := saved.Battleship.Fleets[engine.Two][4].Squares()
	p.Resize(120, 36)
	p.Press(destroyer[0].String() + " enter . . " + destroyer[1].String() + " enter")
	theirSea := func() string {
		var rows []string
		for _, line := range strings.Split(p.App.View(), "\n")[:24] {
			rows = append(rows, ansi.Strip(ansi.Truncate(line, 60, "")))
		}
		return strings.Join(rows, "\n")
	}
	p.Wait(apptest.ComputerPause + 50*time.Millisecond)
	p.Expect("take your shot")
	sinking := theirSea()
	if p.ExpectRest(); theirSea() == sinking {
		t.Errorf("the ship had already gone down:\n%s", sinking)
	}
}

func TestTheComputersAnswerToAnEarlierGameIsDropped(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Normal, "classic"))
	p.Press("s enter")
	p.Clock.Busy = true
	p.Press("enter esc down enter enter")
	p.Clock.Busy = false
	p.Press("s enter")
	p.Wait(time.Minute)
	p.ExpectNo("Computer fired")
	if earlier, _ := p.Library.List(); earlier[1].Shots != [2]int{1, 0} {
		t.Errorf("the game that was left has the shots %v", earlier[1].Shots)
	}
	p.Press("enter")
	p.Wait(time.Second)
	p.Expect("Computer fired")
}

func TestTheComputersShotIsSavedBeforeItIsShown(t *testing.T) {
	p := apptest.BeforeFirstShot(t)
	p.Press("enter")
	if p.ExpectNo("Computer fired"); len(p.Saved().Volleys) != 2 {
		t.Fatalf("%d volleys are saved", len(p.Saved().Volleys))
	}
	p.Press(".")
	p.Expect("Computer fired at " + p.Saved().Volleys[1].Shots[0].Square.String())
}

func TestAShotTypedWhileTheComputerPlacesIsFiredWhenItHas(t *testing.T) {
	p := apptest.Play(t, apptest.OpenBattleshipSetup, func(c *screen.Config) { c.Settings.First = library.FirstPlayer })
	p.Clock.Busy = true
	p.Press("enter s enter")
	p.Press("b7 enter q")
	p.Wait(time.Minute)
	if p.ExpectNo("Not your turn"); p.Quit {
		t.Fatal("q overtook the shot")
	}
	p.Clock.Busy = false
	p.Notice()
	if p.Expect("fired at B7"); !p.Quit {
		t.Error("q was lost")
	}
}
