package ai

import (
	"math"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

// peoplePercent is how often people put a ship on each square of the top left
// quarter, from github.com/cliambrown/battleship-data (MIT, © 2021 cliambrown).
var peoplePercent = [5][5]float64{
	{18.1, 18.3, 19.6, 19.2, 19.3},
	{18.3, 16.4, 16.7, 17.0, 16.9},
	{19.6, 16.7, 15.6, 15.3, 15.1},
	{19.2, 17.0, 15.3, 15.0, 15.0},
	{19.3, 16.9, 15.1, 15.0, 15.5},
}

// fittedPercent is what peopleWeights make of peoplePercent.
func fittedPercent(draws int) (quarter [5][5]float64) {
	k := newKnowledge(battleship.Classic(), battleship.Sea{})
	chances, _ := k.sampleChances(likePeople.odds(grid.Side), draws, engine.Seed(1).Rand())
	for square, chance := range chances {
		row, col := min(square/10, 9-square/10), min(square%10, 9-square%10)
		quarter[row][col] += 100 * chance / 8
		quarter[col][row] += 100 * chance / 8
	}
	return quarter
}

func TestPeoplesWeightsGiveThePublishedFrequencies(t *testing.T) {
	for row, percents := range fittedPercent(300_000) {
		for col, got := range percents {
			if want := peoplePercent[row][col]; math.Abs(got-want) > 0.2 {
				t.Errorf("%v holds a ship in %.2f%% of fleets, want %.1f%%", battleship.At(row, col), got, want)
			}
		}
	}
}

func TestPeopleFavourTheRimOfEverySeaAlike(t *testing.T) {
	for side := grid.MinSide; side <= grid.Side; side++ {
		top := peopleWeight(place{side, grid.Find(3, 0, false)})
		bottom := peopleWeight(place{side, grid.Find(3, int(battleship.At(side-3, side-1)), true)})
		inner := peopleWeight(place{side, grid.Find(3, int(battleship.At(2, 1)), false)})
		if math.Abs(top-bottom) > 1e-9 || top < 1.5*inner {
			t.Errorf("side %d: weights of %v and %v in opposite corners, and %v inside", side, top, bottom, inner)
		}
	}
}
