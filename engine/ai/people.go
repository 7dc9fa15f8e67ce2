package ai

import "example.com/warroom/engine/internal/grid"

// peopleWeights holds a weight for each square of the top left quarter of a
// full sea. If a classic fleet is as likely as the product of its squares'
// weights, each square holds a ship as often as in 54,652 games that people
// played: github.com/cliambrown/battleship-data (MIT, © 2021 cliambrown).
var peopleWeights = [grid.Side / 2][grid.Side / 2]float64{
	{2.240, 1.364, 1.185, 1.110, 1.203},
	{1.364, 1.229, 1.141, 1.137, 1.058},
	{1.185, 1.141, 1.066, 1.019, 0.979},
	{1.110, 1.137, 1.019, 0.978, 0.968},
	{1.203, 1.058, 0.979, 0.968, 1.000},
}

// peopleWeight returns how much people favour a spot. A square of a smaller sea
// takes the weight of the one as far from the edges of a full sea.
func peopleWeight(p place) float64 {
	fromEdge := func(line int) int { return max(min(line, p.side-1-line), 0) }
	weight := 1.0
	for square := range p.spot.Hull.All() {
		weight *= peopleWeights[fromEdge(square/grid.Side)][fromEdge(square%grid.Side)]
	}
	return weight
}
