package battleship_test

import (
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/model/apptest"
)

func TestTheThirdWinRunningSuggestsTheNextLevel(t *testing.T) {
	p := apptest.Play(t, apptest.Against(library.Easy, "classic"))
	for range 3 {
		p.ExpectNo("wins running")
		if p.State() == apptest.Over {
			p.Press("y")
		}
		p.Press("s . enter . .")
		saved, _ := p.Library.Read(p.Library.Order[0])
		for _, ship := range saved.Battleship.Fleets[engine.Two] {
			for _, square := range ship.Squares() {
				p.Press(square.String() + " enter")
				p.Wait(apptest.ComputerPause)
			}
		}
		p.Press(". .")
		p.Expect("Ann wins")
	}
	for _, size := range [][2]int{{40, 18}, {80, 24}, {160, 48}} {
		p.Resize(size[0], size[1])
		p.Expect("Three wins running! Try normal next.")
	}
}
