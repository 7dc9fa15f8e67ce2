package ai

import (
	"math/rand/v2"
	"slices"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

// rimBias is how many times likelier Hard's ships are to lie along the rim,
// where shooters that count placements look last. With more, searching the
// rim first would pay.
const rimBias = 5

// RimFleet returns a fleet with every ship wholly on the outer ring, as far as
// the rules leave room. It is a habit to test shooters against.
func RimFleet(rules battleship.Rules, rng *rand.Rand) battleship.Fleet {
	return rimBiasedFleet(rules, rng, 0)
}

// rimBiasedFleet draws a fleet in which a spot off the rim has the given weight
// against 1 for one along it. A collision redraws the whole fleet, which keeps
// the weights exact; a fleet too crowded for that keeps the longest partial
// fleet drawn, and has the rest scattered.
func rimBiasedFleet(rules battleship.Rules, rng *rand.Rand, offRim float64) battleship.Fleet {
	const tries = 1000
	var longest battleship.Fleet
	for try := 0; try < tries && len(longest) < len(rules.Fleet); try++ {
		var fleet battleship.Fleet
		var claimed grid.Set
		for _, class := range rules.Fleet {
			spot := rimBiasedSpot(grid.SeaOf(rules.Side()), class.Size, rng, offRim)
			if spot.Hull.Meets(claimed) {
				break
			}
			claimed = claimed.Or(spot.Claim(rules.MayTouch))
			fleet = append(fleet, battleship.ShipOn(class, spot))
		}
		if len(fleet) > len(longest) {
			longest = fleet
		}
	}
	return rules.Scatter(rng, longest)
}

func rimBiasedSpot(sea *grid.Sea, length int, rng *rand.Rand, offRim float64) *grid.Spot {
	for spots := sea.Spots(length); ; {
		spot := &spots[rng.IntN(len(spots))]
		if zoneOf(sea, spot) == alongRim || rng.Float64() < offRim {
			return spot
		}
	}
}

// PeopleFleet returns a fleet that covers each square as often as people's do.
func PeopleFleet(rules battleship.Rules, rng *rand.Rand) battleship.Fleet {
	return weightedFleet(rules, likePeople.odds(rules.Side()), byTrait{}, rng)
}

// weightedFleet draws a fleet by the odds of its spots and a preference for each trait. It scatters
// one, then moves a ship at a time (Gibbs sampling), which works however crowded the sea is.
func weightedFleet(rules battleship.Rules, assumed *spotOdds, preferences byTrait, rng *rand.Rand) battleship.Fleet {
	fleet := rules.Scatter(rng, nil)
	spots := spotsOf(fleet)
	sea := grid.SeaOf(rules.Side())
	for move := range 10 * len(fleet) {
		i := move % len(fleet)
		others := slices.Delete(slices.Clone(spots), i, i+1)
		var claimed grid.Set
		for _, spot := range others {
			claimed = claimed.Or(spot.Claim(rules.MayTouch))
		}
		total, options := 0.0, sea.Spots(fleet[i].Size)
		for j := range options {
			if spot := &options[j]; !spot.Hull.Meets(claimed) {
				weight := assumed.bySpot.at(spot) * preferences.odds(sea, spot, others)
				total += weight
				if rng.Float64()*total < weight {
					spots[i] = spot
				}
			}
		}
		fleet[i] = battleship.ShipOn(fleet[i].Class, spots[i])
	}
	return fleet
}
