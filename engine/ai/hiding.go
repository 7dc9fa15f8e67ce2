package ai

import "example.com/warroom/engine/grid"

// Hiding is what is publicly known of how a fleet was hidden. The zero value
// takes every layout as equally likely.
type Hiding string

const (
	likePeople Hiding = "people"
	likeHard   Hiding = "hard"
	likeMaster Hiding = "master"
)

// HidingOf returns how a kind of player, as a record names it, hides a fleet.
func HidingOf(kind string) Hiding {
	switch kind {
	case "person", "guest":
		return likePeople
	case string(likeHard), string(likeMaster):
		return Hiding(kind)
	default:
		return ""
	}
}

// assumptions returns the odds that a shooter may reasonably search by, the
// hiding's own first. People's habits are only an average, which one person
// need not share, so a search that assumes no habits is reasonable too.
func (h Hiding) assumptions(side int) []*spotOdds {
	if h == likePeople {
		return []*spotOdds{h.odds(side), new(spotOdds)}
	}
	return []*spotOdds{h.odds(side)}
}

// odds returns the hiding as a weight for each spot on a sea. A fleet is as
// likely as the product of its spots' weights.
func (h Hiding) odds(side int) *spotOdds {
	weight := byZone(1, 1, 1)
	switch h {
	case likePeople:
		weight = peopleWeight
	case likeMaster:
		weight = byShip(smallShip, byZone(8, 1, 1), byZone(2, 1, 1))
	case likeHard:
		weight = byZone(rimBias, 1, 1)
	}
	return &spotOdds{side: side, touch: 1, bySpot: weighPlaces(side, weight)}
}

func (h Hiding) favoursRim() bool { return h != "" }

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
