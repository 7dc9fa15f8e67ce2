package battleship_test

import (
	"testing"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/model/apptest"
)

func TestResigningAsksAndCountsAsALoss(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Friend, "salvo")).ToFirstShot("s", "s")
	p.Press("a1 enter x")
	p.Expect("Resign?")
	p.Press("enter enter")
	p.Expect("Enter again?")
	p.Press(". right")
	p.Expect("mark shot 2 of 5")
	p.Press("x y")
	p.Expect("Ann resigned", "Player 2 wins", "Ann's waters")
	games, _ := p.Library.List()
	if got := history.Statistics(games, "2026-03-14"); got.Games != 1 || got.Players[0].Name != "Ann" || got.Players[0].Wins != 0 || got.Players[1].Wins != 1 {
		t.Errorf("%+v", got)
	}
	p.Press(". r")
	p.Expect("REPLAY")
}

func TestTheComputerNeitherStallsNorFiresLateAroundTheQuestion(t *testing.T) {
	p := apptest.BeforeFirstShot(t)
	p.Expect("BATTLESHIP · classic · easy")
	p.Press("enter x n x . .")
	p.Expect("Resign?")
	p.Press("n . right")
	p.Expect("Computer fired", "take your shot", "turn 2")
	p.Clock.Busy = true // the computer is still thinking
	p.Press("enter x y")
	p.Clock.Busy = false
	p.Press(". . right")
	if p.Expect("Ann resigned", "Computer wins"); len(p.Saved().Volleys) != 3 {
		t.Errorf("%d volleys", len(p.Saved().Volleys))
	}
}

func TestResigningShowsAtOnceAShotThatWasHeldBack(t *testing.T) {
	p := apptest.BeforeFirstShot(t)
	p.Press("enter x y")
	if p.Expect("Ann resigned", "Computer wins"); len(p.Saved().Volleys) != 2 {
		t.Errorf("%d volleys", len(p.Saved().Volleys))
	}
}
