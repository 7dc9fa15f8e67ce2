package ai

import (
	"math"
	"sync"

	"example.com/warroom/engine/grid"
)

// priors holds how likely Hard and Master, in that order, think a style or a
// spacing before they have seen a fleet. Only the ratios within a list matter.
type priors [learners]float64

// style is one way of hiding ships. It has either a fixed weight for each
// spot, or weights that are learnt from the player's earlier fleets.
type style struct {
	priors priors
	habit  string // empty for a style that is never named
	fixed  func(place) float64
	learnt func(*history) *spotTable
}

// smallShip is the length up to which a ship is hard to find.
const smallShip = 2

// weight returns a fixed style's weight for a place. In a style with a habit, a
// small ship's weight is also multiplied by the root of people's, which favours
// the corners. Without that they would always be searched last.
func (s style) weight(p place) float64 {
	if s.habit == "" || p.spot.Length > smallShip {
		return s.fixed(p)
	}
	return s.fixed(p) * math.Sqrt(peopleWeight(p))
}

// The habits that several styles share, as they are told to the player.
const (
	hugsRim         = "you hug the rim"
	avoidsRim       = "you keep away from the rim"
	hidesSmallOnRim = "you put small ships on the rim"
	likesQuarter    = "you favour one corner"
	reusesPlaces    = "you reuse the same places"
	likesSquares    = "you favour the same waters"
	shipsHaveWays   = "you have a habit for each ship"
)

// styles lists the ways of hiding. The first is random placement, and Hard's
// large prior for it keeps learning from doing harm against such a player.
var styles = []style{
	{priors: priors{900, 330}, fixed: func(place) float64 { return 1 }},
	{priors: priors{20, 450}, fixed: peopleWeight},

	{priors: priors{8, 40}, habit: hugsRim, fixed: byZone(rimBias, 1, 1)},
	{priors: priors{8, 4}, habit: hugsRim, fixed: byZone(20, 2, 1)},
	{priors: priors{8, 5}, habit: hugsRim, fixed: byZone(1000, 1, 1)},
	{priors: priors{8, 4}, habit: hugsRim, fixed: byZone(40, 40, 1)},
	{priors: priors{2, 15}, habit: avoidsRim, fixed: byZone(1, 2, 4)},
	{priors: priors{8, 12}, habit: avoidsRim, fixed: byZone(1, 1, 50)},
	{priors: priors{2, 3}, habit: avoidsRim, fixed: mostly(func(p place) bool { return p.depth() >= 3 })},
	{priors: priors{2, 35}, habit: hidesSmallOnRim, fixed: byShip(smallShip, byZone(100, 1, 1), byZone(1, 1, 1))},
	{priors: priors{2, 15}, habit: hidesSmallOnRim, fixed: byShip(smallShip, byZone(300, 1, 1), byZone(1, 10, 40))},
	{priors: priors{2, 3}, habit: hidesSmallOnRim, fixed: byShip(3, byZone(100, 1, 1), byZone(1, 2, 3))},
	{priors: priors{2, 3}, habit: "you put large ships on the rim", fixed: byShip(3, byZone(1, 2, 3), byZone(100, 1, 1))},
	{priors: priors{2, 2}, habit: "you favour the corners", fixed: mostly(place.nearCorner)},

	{priors: priors{1, 1}, habit: "you favour the top of the sea", fixed: mostly(place.top)},
	{priors: priors{1, 1}, habit: "you favour the bottom of the sea", fixed: mostly(place.bottom)},
	{priors: priors{1, 1}, habit: "you favour the left of the sea", fixed: mostly(place.left)},
	{priors: priors{1, 1}, habit: "you favour the right of the sea", fixed: mostly(place.right)},
	{priors: priors{0.5, 0.3}, habit: likesQuarter, fixed: mostly(place.top, place.left)},
	{priors: priors{0.5, 0.3}, habit: likesQuarter, fixed: mostly(place.top, place.right)},
	{priors: priors{0.5, 0.3}, habit: likesQuarter, fixed: mostly(place.bottom, place.left)},
	{priors: priors{0.5, 0.3}, habit: likesQuarter, fixed: mostly(place.bottom, place.right)},
	{priors: priors{2, 4}, habit: "you lay your ships across", fixed: mostly(func(p place) bool { return !p.spot.Vertical })},
	{priors: priors{2, 4}, habit: "you lay your ships upright", fixed: mostly(func(p place) bool { return p.spot.Vertical })},

	{priors: priors{8, 15}, habit: reusesPlaces, learnt: reusing(0.5)},
	{priors: priors{8, 15}, habit: reusesPlaces, learnt: reusing(0.95)},
	{priors: priors{1, 5}, habit: "you turn or mirror old places", learnt: eachShip(0.5, place.mirrored)},
	{priors: priors{2, 5}, habit: likesSquares, learnt: favouredSquares},
	{priors: priors{2, 5}, habit: likesSquares, learnt: allShips(5, place.line)},
	{priors: priors{2, 5}, habit: likesSquares, learnt: allShips(5, place.orientation, place.depth, place.region)},
	{priors: priors{1, 5}, habit: shipsHaveWays, learnt: eachShip(1, place.orientation)},
	{priors: priors{1, 5}, habit: shipsHaveWays, learnt: eachShip(2, place.depth)},
	{priors: priors{1, 5}, habit: shipsHaveWays, learnt: eachShip(1, place.line)},
	{priors: priors{1, 5}, habit: shipsHaveWays, learnt: eachShip(2, place.region)},
	{priors: priors{1, 5}, habit: shipsHaveWays, learnt: eachShip(2, place.orientation, place.depth, place.region)},
	{priors: priors{0, 5}, learnt: dodging(0.4, false)},
	{priors: priors{0, 5}, learnt: dodging(1, false)},
	{priors: priors{0, 5}, learnt: dodging(0.4, true)},
	{priors: priors{0, 5}, learnt: dodging(1, true)},
}

// spacings lists how near ships are put to each other, whatever the style.
var spacings = [...]struct {
	priors priors
	habit  string
	touch  float64 // the weight of a spot that touches another ship
}{
	{priors{96, 95}, "", 1},
	{priors{3, 3}, "you keep your ships apart", 0.02},
	{priors{1, 2}, "you keep your ships together", 6},
}

// fixedWeights holds, by the side of the sea, the weights of each style. A
// style that is learnt starts out as random placement.
var fixedWeights = func() (bySide [grid.Side + 1]func() []*spotTable) {
	for side := range bySide {
		bySide[side] = sync.OnceValue(func() []*spotTable {
			tables := make([]*spotTable, len(styles))
			for i, s := range styles {
				tables[i] = tables[0]
				if s.fixed != nil {
					tables[i] = weighPlaces(side, s.weight)
				}
			}
			return tables
		})
	}
	return bySide
}()

// byZone weighs a spot along the rim, one that touches it, and one inside.
func byZone(along, touching, inner float64) func(place) float64 {
	return func(p place) float64 {
		return [zones]float64{along, touching, inner}[zoneOf(grid.SeaOf(p.side), p.spot)]
	}
}

// byShip weighs ships up to a length in one way, and longer ones in another.
func byShip(length int, small, large func(place) float64) func(place) float64 {
	return func(p place) float64 {
		if p.spot.Length <= length {
			return small(p)
		}
		return large(p)
	}
}

// mostly favours the spots that pass the tests, and rules out none.
func mostly(tests ...func(place) bool) func(place) float64 {
	const favour = 50
	return func(p place) float64 {
		weight := 1.0
		for _, passes := range tests {
			if passes(p) {
				weight *= favour
			}
		}
		return weight
	}
}
