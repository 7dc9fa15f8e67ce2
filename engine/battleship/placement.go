package battleship

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/warroom/engine/grid"
)

// CheckPlacement says why ship cannot join the ships already placed, in words
// meant for a player, or returns nil if it can.
func (r Rules) CheckPlacement(placed Fleet, ship Ship) error {
	if len(placed) >= len(r.Fleet) {
		return errors.New("every ship is already placed")
	}
	if next := r.Fleet[len(placed)]; ship.Class != next {
		return fmt.Errorf("the %s comes next", next.Name)
	}
	if r.Nudge(ship) != ship {
		return fmt.Errorf("the %s would run off the board", ship.Name)
	}
	spot := ship.Spot()
	var touching error
	for _, other := range placed {
		switch hull := other.Spot().Hull; {
		case hull.Meets(spot.Hull):
			return fmt.Errorf("the %s would overlap the %s", ship.Name, other.Name)
		case hull.Meets(spot.Claim(r.MayTouch)):
			touching = fmt.Errorf("the %s would touch the %s", ship.Name, other.Name)
		}
	}
	return touching
}

// HasRoom reports whether the next ship, if there is one, fits anywhere.
func (r Rules) HasRoom(placed Fleet) bool {
	return len(placed) >= len(r.Fleet) || len(r.openSpots(r.Fleet[len(placed)], r.claimedBy(placed))) > 0
}

const (
	// scatterTries is ample for the classic fleet, which fits two times in five.
	scatterTries = 100
	// scatterRounds ends the search for a fleet that cannot fit.
	scatterRounds = 20
	// shuffleRounds is how often each ship of a packed fleet is moved.
	shuffleRounds = 20
)

// Scatter returns a whole fleet that begins with the ships placed and has the
// rest at random. If those leave no room, it scatters every ship afresh. It
// returns nil if it finds no way to fit the fleet on the sea.
//
// Every layout is equally likely, because a collision redraws all the ships.
// Only a fleet too crowded for that is laid one ship after another, and
// one that barely fits is packed and then shuffled.
func (r Rules) Scatter(rng *rand.Rand, placed Fleet) Fleet {
	anywhere := func(class Class, _ grid.Set) []grid.Spot { return r.sea().Spots(class.Size) }
	for range scatterRounds {
		for _, candidates := range []spotFinder{anywhere, r.openSpots} {
			for range scatterTries {
				if fleet, ok := r.draw(rng, placed, candidates); ok {
					return fleet
				}
			}
		}
		if fleet := r.packedFleet(placed); fleet != nil {
			if len(placed) == 0 {
				r.turnAtRandom(rng, fleet)
			}
			r.shuffle(rng, fleet, len(placed))
			return fleet
		}
		placed = nil
	}
	return nil
}

// turnAtRandom turns and mirrors a whole fleet.
func (r Rules) turnAtRandom(rng *rand.Rand, fleet Fleet) {
	for range rng.IntN(4) {
		for i, ship := range fleet {
			fleet[i] = r.quarterTurned(ship)
		}
	}
	if rng.IntN(2) == 0 {
		for i, ship := range fleet {
			fleet[i] = transposed(ship)
		}
	}
}

// shuffle moves the ships from first on, one at a time, to any spot that the
// others leave open.
func (r Rules) shuffle(rng *rand.Rand, fleet Fleet, first int) {
	for range shuffleRounds {
		for i := first; i < len(fleet); i++ {
			ship := fleet[i]
			spots := r.openSpots(ship.Class, r.claimedBy(fleet[:i]).Or(r.claimedBy(fleet[i+1:])))
			fleet[i] = ShipOn(ship.Class, &spots[rng.IntN(len(spots))])
		}
	}
}

func transposed(ship Ship) Ship {
	return Ship{ship.Class, At(ship.Head.Col(), ship.Head.Row()), ship.Orientation.Turned()}
}

// quarterTurned returns where a ship lies once the sea is turned clockwise.
func (r Rules) quarterTurned(ship Ship) Ship {
	tail := ship.Squares()[ship.Size-1]
	return Ship{ship.Class, At(ship.Head.Col(), r.Side()-1-tail.Row()), ship.Orientation.Turned()}
}

type spotFinder func(class Class, claimed grid.Set) []grid.Spot

// draw lays each remaining ship on one of its candidates, and gives up at the
// first that collides.
func (r Rules) draw(rng *rand.Rand, placed Fleet, candidates spotFinder) (Fleet, bool) {
	fleet := append(make(Fleet, 0, len(r.Fleet)), placed...)
	claimed := r.claimedBy(placed)
	for _, class := range r.Fleet[len(placed):] {
		spots := candidates(class, claimed)
		if len(spots) == 0 {
			return nil, false
		}
		spot := &spots[rng.IntN(len(spots))]
		if spot.Hull.Meets(claimed) {
			return nil, false
		}
		claimed = claimed.Or(spot.Claim(r.MayTouch))
		fleet = append(fleet, ShipOn(class, spot))
	}
	return fleet, true
}

func (r Rules) claimedBy(fleet Fleet) grid.Set {
	var claimed grid.Set
	for _, ship := range fleet {
		claimed = claimed.Or(ship.Spot().Claim(r.MayTouch))
	}
	return claimed
}

func (r Rules) openSpots(class Class, claimed grid.Set) []grid.Spot {
	return slices.DeleteFunc(slices.Clone(r.sea().Spots(class.Size)), func(spot grid.Spot) bool {
		return spot.Hull.Meets(claimed)
	})
}
