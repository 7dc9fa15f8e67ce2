// These tests are slow and use one goroutine, so the race detector is spared them.

//go:build !race

package battleship_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/model/apptest"
)

func TestHardLearnsAcrossPlayAgain(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Hard, "classic"), apptest.Still)
	shots := 0
	for range 4 {
		p.Press("b2 enter d6 enter f2 enter h7 enter j3 enter . enter")
		p.Sweep()
		shots, _ = p.Saved().Tally(engine.Two)
		p.Press(". y .")
	}
	if shots > 20 {
		t.Errorf("took %d shots for a fleet that it had seen three times", shots)
	}
}

func TestMasterLearnsFromSavedGames(t *testing.T) {
	const habit = "b2 enter d6 enter f2 enter h7 enter j3 enter . enter"
	files := apptest.NewLibrary(t)
	for range 3 {
		apptest.Play(t, apptest.Against(library.Easy, "classic"), files.Use).Press(habit + " . x y")
	}
	p := apptest.Play(t, apptest.Against(library.Master, "classic"), files.Use, apptest.Still)
	p.Press(habit)
	p.Sweep()
	if shots, _ := p.Saved().Tally(engine.Two); shots > 20 {
		t.Errorf("took %d shots for a fleet that is in three saved games", shots)
	}
}

func TestMasterHidesWhereAPlayerLooksLastAndSaysSo(t *testing.T) {
	files := apptest.NewLibrary(t)
	for range 6 {
		apptest.Play(t, apptest.Against(library.Normal, "classic"), files.Use, apptest.Still).Sweep() // from the top row down
	}
	p := apptest.Play(t, apptest.Against(library.Master, "classic"), files.Use, apptest.Still)
	p.Press("s enter . x y")
	p.Expect("you search the bottom last")
	fleet := p.Saved().Revealed[engine.Two]
	if low := slices.DeleteFunc(slices.Clone(fleet), func(ship battleship.Ship) bool { return ship.Head.Row() < 4 }); len(low) < 4 {
		t.Errorf("it hid at %v", fleet)
	}
}

func TestHardRecallsOnlyThisPlayersFinishedGames(t *testing.T) {
	const habit = "b2 enter d6 enter f2 enter h7 enter j3 enter . enter"
	files := apptest.NewLibrary(t)
	shotsAgainst := func(name string, level library.Opponent) int {
		p := apptest.Play(t, apptest.BattleshipOf(match.Setup{Names: [2]string{name}, Opponent: level, Rules: battleship.Classic()}), files.Use, apptest.Still)
		p.Press(habit)
		p.Sweep()
		shots, _ := p.Saved().Tally(engine.Two)
		return shots
	}
	for range 3 {
		shotsAgainst("Ann", library.Easy)
	}
	if stranger, known := shotsAgainst("Bob", library.Hard), shotsAgainst("ann", library.Hard); known > 20 || stranger < 25 {
		t.Errorf("%d shots for a stranger, %d for a known habit", stranger, known)
	}
}

func TestHardSaysWhatItHasNoticed(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Hard, "classic"), apptest.Still)
	for game := range 3 {
		p.Press("a1 enter j1 enter a7 enter j7 enter e1 r enter . enter . x y")
		if game == 2 {
			p.Expect("Computer has noticed that you")
		}
		p.Press(". y .")
	}
}

func TestALevelThatHasLearnedIsNotLucky(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Master, "classic"), apptest.Still)
	p.Press("b2 enter d6 enter f2 enter h7 enter j3 enter .")
	p.ExpectNo("seen this fleet")
	p.Press("enter")
	p.Sweep()
	p.ExpectNo("what it had noticed")
	p.Press(". y . p .")
	p.Expect("Master has seen this fleet")
	p.Press("enter")
	p.Sweep()
	for _, keys := range []string{". r"} {
		p.Press(keys)
		p.Expect("used what it had noticed")
		if strings.Count(p.Screen(), "luck ")+strings.Count(p.Screen(), "luck,") != 1 {
			t.Errorf("not only the person has luck:\n%s", p.Screen())
		}
	}
	p.Press("tab tab right n")
	p.Expect("Computer only", "fired by what it had noticed")
	p.ExpectNo("!")

	for level, warns := range map[library.Opponent]bool{library.Hard: true, library.Normal: false} {
		later := apptest.Play(t, apptest.Against(level, "classic"), p.Library.Use)
		if later.Press("b2 enter d6 enter f2 enter h7 enter j4 enter ."); later.Shows("seen this fleet") != warns {
			t.Errorf("%s:\n%s", level, later.Screen())
		}
	}
}
