package ai

import (
	"math"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

// These were tuned against some of the sparring bots in the tests, on other seeds than the ones reported.
const (
	// gainScale multiplies the shots that a trait gains to give the logarithm of its odds.
	gainScale = 4
	// maxLogOdds bounds that logarithm, so that the other kind of fleet is still tried now and then.
	maxLogOdds = 6
	// traitMemory is about how many games the evidence lasts.
	traitMemory = 250
	// priorVariance shrinks the estimate of a gain towards zero while the games are few.
	priorVariance = 60
	// shotsDeviation is the standard deviation of the shots that a fleet lasts.
	shotsDeviation = 11
	// searchShare is the share of the open squares that a search for a ship of one square takes.
	searchShare = 0.5
)

// fleetTrait is something that a fleet has a number of, and that an opponent may be slow to find.
type fleetTrait uint8

const (
	smallOnRim    fleetTrait = iota // ships along the rim
	largeOnRim                      // likewise
	smallTouching                   // pairs of ships side by side, of which one is small
	largeTouching                   // other such pairs
	fleetTraits
)

// byTrait holds a number for each trait.
type byTrait [fleetTraits]float64

// traitsOf returns what a ship on a spot adds to the traits of the other ships.
func traitsOf(sea *grid.Sea, spot *grid.Spot, others []*grid.Spot) (counts byTrait) {
	small := spot.Length <= smallShip
	switch onRim := zoneOf(sea, spot) == alongRim; {
	case onRim && small:
		counts[smallOnRim]++
	case onRim:
		counts[largeOnRim]++
	}
	beside := spot.Hull.Neighbours()
	for _, other := range others {
		switch touching := beside.Meets(other.Hull); {
		case touching && (small || other.Length <= smallShip):
			counts[smallTouching]++
		case touching:
			counts[largeTouching]++
		}
	}
	return counts
}

func traitsOfAll(sea *grid.Sea, fleet []*grid.Spot) (counts byTrait) {
	for i, spot := range fleet {
		for trait, count := range traitsOf(sea, spot, fleet[:i]) {
			counts[trait] += count
		}
	}
	return counts
}

// traitEvidence relates the traits of the fleets that one opponent has fired at to how long
// those fleets lasted. It is a running regression for each trait, in which older games fade.
type traitEvidence struct {
	rules                      string
	games, meanShots           float64
	mean, covariance, variance byTrait
}

// after returns the evidence with one more finished game. Other rules start it afresh.
func (e traitEvidence) after(game battleship.Public, shooter engine.Seat) traitEvidence {
	spots := spotsOf(game.Revealed[shooter.Other()])
	if len(spots) == 0 {
		return e
	}
	if e.rules != game.Rules.Name {
		e = traitEvidence{rules: game.Rules.Name}
	}
	const fade = 1 - 1.0/traitMemory
	e.games = fade*e.games + 1
	surprise := shotsToSink(game, shooter, spots) - e.meanShots
	e.meanShots += surprise / e.games
	for trait, count := range traitsOfAll(grid.SeaOf(game.Rules.Side()), spots) {
		unusual := count - e.mean[trait]
		e.mean[trait] += unusual / e.games
		e.covariance[trait] = fade*e.covariance[trait] + (count-e.mean[trait])*surprise
		e.variance[trait] = fade*e.variance[trait] + (count-e.mean[trait])*unusual
	}
	return e
}

// shotsToSink returns the shots that were fired at a fleet, and a guess at those that it still needed.
func shotsToSink(game battleship.Public, shooter engine.Seat, fleet []*grid.Spot) float64 {
	shots, _ := game.Tally(shooter)
	open, search := newKnowledge(game.Rules, game.Seas[shooter.Other()]).open, 0.0
	for _, spot := range fleet {
		left := spot.Hull.And(open).Len()
		if shots += left; left == spot.Length {
			// One search looks for all the ships at once, so their costs add up to less than their sum.
			search = math.Hypot(search, searchShare*float64(open.Len())/float64(spot.Length))
		}
	}
	return float64(shots) + search
}

// preferences returns the logarithm of the factor by which each trait should change a fleet's odds.
func (e traitEvidence) preferences() (preferences byTrait) {
	for trait := range preferences {
		gain := e.covariance[trait] / (e.variance[trait] + priorVariance)
		preferences[trait] = min(max(gainScale*gain, -maxLogOdds), maxLogOdds)
	}
	return preferences
}

// odds returns the factor by which some preferences change the odds of a spot, given the other ships.
func (preferences byTrait) odds(sea *grid.Sea, spot *grid.Spot, others []*grid.Spot) float64 {
	if preferences == (byTrait{}) { // a first fleet is drawn four times as fast
		return 1
	}
	sum := 0.0
	for trait, count := range traitsOf(sea, spot, others) {
		sum += count * preferences[trait]
	}
	return math.Exp(sum)
}

// The habits of searching that are noticed in more than one way, as they are told to the player.
const (
	searchesRimLast    = "you search the rim last"
	searchesMiddleLast = "you search the middle last"
	missesTouching     = "you overlook ships that touch"
	missesApart        = "you look too long beside wrecks"
)

// blindSpots names what an opponent is slow to find: a fleet with less of each trait, or with more.
var blindSpots = [fleetTraits][2]string{
	smallOnRim:    {"you miss small ships off the rim", "you miss small ships on the rim"},
	largeOnRim:    {searchesMiddleLast, searchesRimLast},
	smallTouching: {missesApart, missesTouching},
	largeTouching: {missesApart, missesTouching},
}

// blindSpot names the clearest trait that the opponent is slow to find, or returns "" unless there surely is one.
func (e traitEvidence) blindSpot() (habit string) {
	clearest := 3.5 // standard errors
	for trait, names := range blindSpots {
		if score := e.covariance[trait] / (shotsDeviation * math.Sqrt(e.variance[trait]+1)); score > clearest {
			habit, clearest = names[1], score
		} else if -score > clearest {
			habit, clearest = names[0], -score
		}
	}
	return habit
}
