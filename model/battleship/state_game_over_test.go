package battleship_test

import (
	"strings"
	"testing"
	"time"

	"example.com/warroom/internal/library"
	"example.com/warroom/model/apptest"
)

func TestAWholeHotSeatGameAndARematch(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	p.Expect("Ann wins", "Ann 1 – 0 Bob", "Ann: 17 shots", "Bob: 16 shots", "sank the Destroyer", "Play again")
	if got := strings.Count(p.Screen(), "■"); got != 17 {
		t.Errorf("%d squares of the winner's fleet are shown", got)
	}
	p.ExpectRest()
	p.Press("y")
	p.Expect("Ann · ship 1 of 5")
	p.ExpectNo("○")
	p.ToFirstShot("s", "s").Expect("Bob, take your shot: E5", "Ann 1 – 0 Bob · turn 1")
}

func TestAHeldKeyDoesNotSkipTheEnd(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	p.Press("n esc")
	p.Hold("enter", 700*time.Millisecond)
	p.Expect("Ann wins")
	p.Press("n")
	p.Expect("WARROOM")
}

func TestLosingShowsTheWinnersFleet(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Hard, "classic"))
	p.Sweep()
	p.Expect("Computer wins", "■")
}

func TestTheSmallestEndShowsAimAndARemark(t *testing.T) {
	resigned := apptest.Play(t, apptest.Against(library.Easy, "classic"))
	resigned.Resize(40, 18)
	resigned.Press("s . enter . a1 enter . . x y .")
	resigned.Expect("resigned", "Computer wins", "aim ", "Play again")
	if x, y := resigned.Find("[ Play again"); resigned.App.Display().CursorX != x || resigned.App.Display().CursorY != y {
		t.Errorf("the cursor is not on Play again at %d,%d", x, y)
	}

	won := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	won.Resize(40, 18)
	won.Expect("Ann wins", "17 shots", "people usually need", "Play again")
}

func TestAPlayerWhoNeverFiredHasNoAccuracy(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "classic"))
	p.Press("s . enter . x y .")
	p.Expect("Computer: no shots")
}

func TestOneBoardAtATimeEndsWithBothTallies(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	p.Press(". .")
	p.Resize(40, 19)
	p.Expect("Ann: 17 shots", "Bob: 16 shots", "people usually need")
	p.Resize(40, 18)
	p.Expect("Ann: 17 shots", "people usually need")
}

func TestAClassicWinIsComparedWithPeople(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	p.Expect("17 shots: among the best 10%")
}

func TestAPasteDoesNotSkipTheEnd(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	p.Press(". .")
	p.Paste("y")
	p.Expect("Ann wins")
}
