package views

import (
	"regexp"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/views/sea"
)

func TestTheTwoSummariesStandApart(t *testing.T) {
	a := GameOver{Boards: [2]sea.Board{{Owner: engine.Two, Side: 10}, {Owner: engine.One, Side: 10}}}
	a.Aim, a.Tips = [2]float64{0.9, 0.9}, [2]int{12, 12}
	for i := range 80 {
		a.Game.Volleys = append(a.Game.Volleys, battleship.Volley{Seat: engine.Seat(i % 2), Shots: make([]battleship.Shot, 1)})
	}
	page := plainPage(80, 24)
	for length := range 12 {
		a.Names = [2]string{"Annabelle-Jo"[:length+1], "Bartholomews"[:length+1]}
		if frame := page.GameOver(a).String(); regexp.MustCompile(`[0-9%s] (\x1b\[[0-9;]*m)?B\w*\S*: `).MatchString(frame) {
			t.Fatalf("one space parts them:\n%s", frame)
		}
	}
}
