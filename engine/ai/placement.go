package ai

import (
	"math/rand/v2"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/internal/grid"
)

// rimBias is how many times likelier Hard's ships are to lie along the rim,
// where shooters that count placements look last. With more, searching the
// rim first would pay.
const rimBias = 5

func hardFleet(rules battleship.Rules, rng *rand.Rand) battleship.Fleet {
	return biasedFleet(rules, rng, 1.0/rimBias)
}

// RimFleet returns a fleet with every ship wholly on the outer ring, as far as
// the rules leave room. It is a habit to test shooters against. Like
// Player.Fleet, it returns nil if rng is nil or the fleet does not fit.
func RimFleet(rules battleship.Rules, rng *rand.Rand) battleship.Fleet {
	return biasedFleet(rules, rng, 0)
}

// biasedFleet draws a fleet in which a spot off the rim has the given weight
// against 1 for one along it. A collision redraws the whole fleet, which keeps
// the weights exact; a fleet too crowded for that keeps the longest partial
// fleet drawn, and has the rest scattered.
func biasedFleet(rules battleship.Rules, rng *rand.Rand, offRim float64) battleship.Fleet {
	if rng == nil || !playable(rules) {
		return nil
	}
	const tries = 1000
	var longest battleship.Fleet
	for try := 0; try < tries && len(longest) < len(rules.Fleet); try++ {
		var fleet battleship.Fleet
		var claimed grid.Set
		for _, class := range rules.Fleet {
			spot := biasedSpot(grid.SeaOf(rules.Side()), class.Size, rng, offRim)
			if spot.Hull.Meets(claimed) {
				break
			}
			claimed = claimed.Or(spot.Claim(rules.MayTouch))
			fleet = append(fleet, shipOn(class, spot))
		}
		if len(fleet) > len(longest) {
			longest = fleet
		}
	}
	return rules.Scatter(rng, longest)
}

func biasedSpot(sea *grid.Sea, length int, rng *rand.Rand, offRim float64) *grid.Spot {
	for spots := sea.Spots(length); ; {
		spot := &spots[rng.IntN(len(spots))]
		if zoneOf(sea, spot) == alongRim || rng.Float64() < offRim {
			return spot
		}
	}
}

func shipOn(class battleship.Class, spot *grid.Spot) battleship.Ship {
	ship := battleship.Ship{Class: class, Head: battleship.Square(spot.Head)}
	if spot.Vertical {
		ship.Orientation = battleship.Vertical
	}
	return ship
}
