package battleship_test

import (
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/model/apptest"
	"example.com/warroom/model/screen"
)

func TestShipsLengthsShowAtEverySize(t *testing.T) {
	placing, battle, daily := apptest.Play(t, apptest.HotSeat), apptest.Play(t, apptest.HotSeat), apptest.Play(t, screen.Daily{})
	apptest.MidGame(battle)
	for _, size := range [][2]int{{120, 36}, {160, 48}} {
		for p, want := range map[*apptest.Player][]string{placing: {"▸ □□□□□", " □□ "}, battle: {" ■■■■■ ", " ■■■✕ "}, daily: {"5 afloat: 5 4 3 3 2"}} {
			p.Resize(size[0], size[1])
			p.Expect(want...)
		}
	}
	computer, russian := apptest.Play(t, apptest.Against(library.Easy, "classic")), apptest.Play(t, apptest.Against(library.Easy, "russian"))
	computer.Press("s enter")
	russian.Press("s enter")
	for p, want := range map[*apptest.Player]string{battle: "afloat 5 4 3 3 ", daily: "5 afloat: 5 4 3 3 2", computer: "5 4 3 3 2", russian: "4332221111"} {
		p.Resize(40, 18)
		p.Expect(want)
	}
}

func TestShipsLengthsSurviveANoticeInALargeWindow(t *testing.T) {
	p := apptest.Play(t, apptest.HostOf("classic"))
	p.Connect().Press("Bob enter s enter")
	p.Press("s enter")
	p.Disconnect()
	p.Resize(120, 36)
	p.Expect("is disconnected", "5 afloat: 5 4 3 3 2")
}

func TestOnAScreenOfYourOwnYourResultStaysTheLargeOne(t *testing.T) {
	const largeHit, largeMiss = "█  █ ▀█▀ ▀▀█▀▀", "█▄ ▄█ ▀█▀ ▄▀▀▀ ▄▀▀▀"
	at := clubTable(t, "classic")
	ann, bob := member(t, at, engine.One), member(t, at, engine.Two)
	ann.Press("b6 enter .")
	bob.Press(". a1 enter .")
	ann.Resize(160, 48)
	ann.Press(".")
	ann.Expect("Ann fired at B6: hit.", "Bob fired at A1: miss.", largeHit)
	ann.ExpectNo(largeMiss)
}

func TestTheSmallestWindowOffersToScatterAndToRotate(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "classic"))
	p.Resize(40, 18)
	p.Expect("enter place  s scatter  esc menu  ? help")
	p.Click("r rotate")
	p.Expect("vertical")
	p.Press("enter")
	p.Expect("s scatter")
	if p.Resize(60, 18); strings.Count(p.Screen(), "r rotate") != 1 {
		t.Errorf("the key is not shown once:\n%s", p.Screen())
	}
}

func TestTheSmallestWindowGivesTheFinalScore(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	p.Resize(40, 18)
	p.Expect("Ann wins", "1 – 0")
}
