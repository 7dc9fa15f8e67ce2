package battleship_test

import (
	"testing"
	"time"

	"example.com/warroom/internal/library"
	"example.com/warroom/model/apptest"
)

func TestAHalfPlacedFleetSurvives(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Normal, "classic"))
	p.Restart().ExpectNo("Continue")
	p.Press("c3 enter r e5 enter")
	p = p.Restart()
	p.Expect("▸ Continue", "Battleship · no shots yet · Ann v Computer (normal)")
	p.Hold("enter", 400*time.Millisecond)
	p.Expect("ship 3 of 5")
	p.Press("u")
	p.Expect("place your Battleship: E5", "vertical")
}

func TestAHotSeatGameResumesBySwitchingPlayers(t *testing.T) {
	for i, exit := range []string{"", "esc", "q", "ctrl+c"} {
		p := apptest.Play(t, apptest.HotSeat).ToFirstShot("s", apptest.RowsAToE)
		p.Press("b2 enter . " + exit)
		if exit != "" && len(p.Library.Held) > 0 {
			t.Errorf("%s kept the game locked", exit)
		}
		p = p.Restart()
		p.Hold([]string{"enter", "space"}[i%2], 400*time.Millisecond)
		p.Expect("Pass the keyboard to Bob", "Ann fired at B2: hit")
		p.ExpectNo("─■")
		p.Press(". enter")
		p.Expect("Bob, take your shot", "Battleship ■✕■■")
	}
}

func TestTheComputerMovesOnWhenResumed(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Hard, "classic"))
	p.Press("s enter e5 enter esc enter .")
	p.Expect("Ann fired at E5", "Computer fired", "Ann, take your shot")
}

func TestTheScoreAndTheFirstShooterSurvive(t *testing.T) {
	p := apptest.Play(t, apptest.HotSeat).ToAnnsWin()
	p.Press(". y s")
	p = p.Restart()
	p.Press("enter . enter . enter . enter . s enter . enter")
	p.Expect("Ann 1 – 0 Bob", "Bob, take your shot")
}
