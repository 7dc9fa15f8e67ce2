package battleship

import (
	"slices"
	"sync"

	"example.com/warroom/engine/grid"
)

// shipCounts holds how many ships there are of each size.
type shipCounts [grid.MaxLength + 1]uint8

func countShips(fleet []Class) shipCounts {
	var counts shipCounts
	for _, class := range fleet {
		counts[class.Size]++
	}
	return counts
}

// packingProblem is all that decides whether a fleet fits.
type packingProblem struct {
	side     int
	mayTouch bool
	ships    shipCounts
}

// packings remembers the answer to each packingProblem that needed a search.
// The limits on a fleet allow only a few hundred.
var packings sync.Map

// pack returns the spots of one layout of a fleet that is within the limits, or
// nil if there is none. The spots are shared, and only for reading.
func (r Rules) pack() []*grid.Spot {
	problem := packingProblem{r.Side(), r.MayTouch, countShips(r.Fleet)}
	if spots := problem.inRows(); spots != nil {
		return spots
	}
	known, ok := packings.Load(problem)
	if !ok {
		known, _ = packings.LoadOrStore(problem, packApart(r.sea().Squares, problem.ships))
	}
	spots, _ := known.([]*grid.Spot)
	return spots
}

// inRows lays each ship, longest first, in the first row with room, or returns
// nil. It always succeeds if ships may touch or the side is over 8.
func (p packingProblem) inRows() []*grid.Spot {
	step := 2
	if p.mayTouch {
		step = 1
	}
	var used [Side]int
	spots := make([]*grid.Spot, 0, maxShips)
	for size := grid.MaxLength; size > 0; size-- {
		for range p.ships[size] {
			row := 0
			for row < p.side && used[row]+size > p.side {
				row += step
			}
			if row >= p.side {
				return nil
			}
			spots = append(spots, grid.Find(size, row*Side+used[row], false))
			used[row] += size + step - 1
		}
	}
	return spots
}

// packApart tries every way to lay ships that may not touch on some squares of
// a smaller sea, and returns the first that works, or nil.
func packApart(free grid.Set, ships shipCounts) []*grid.Spot {
	spots, _ := packingSearch{}.from(packingState{free, ships})
	return spots
}

// packingSearch holds the states from which the ships left cannot be laid.
type packingSearch map[packingState]bool

type packingState struct {
	free  grid.Set
	ships shipCounts
}

// from lays the ships left. The first free square is either a ship's head or water.
func (failed packingSearch) from(state packingState) ([]*grid.Spot, bool) {
	// With the water to its right and below it, a ship takes 2×(size+1) squares
	// that no other ship takes.
	needed := 0
	for size, ships := range state.ships {
		needed += 2 * (size + 1) * int(ships)
	}
	if needed == 0 {
		return nil, true
	}
	if needed > state.free.Padded().Len() || failed[state] {
		return nil, false
	}
	head := state.free.First()
	for size := grid.MaxLength; size > 0; size-- {
		for _, vertical := range [2]bool{false, true} {
			spot := grid.Find(size, head, vertical)
			if state.ships[size] == 0 || spot.Head != head || !spot.Hull.Minus(state.free).Empty() {
				continue
			}
			next := packingState{state.free.Minus(spot.Halo), state.ships}
			next.ships[size]--
			if spots, ok := failed.from(next); ok {
				return append(spots, spot), true
			}
		}
	}
	spots, ok := failed.from(packingState{state.free.Without(head), state.ships})
	failed[state] = !ok
	return spots, ok
}

// packedFleet returns one layout of the fleet that begins with the ships placed,
// or nil if it finds none. It works around ships placed only on a smaller sea
// where they may not touch, as chance does well enough elsewhere.
func (r Rules) packedFleet(placed Fleet) Fleet {
	var spots []*grid.Spot
	switch rest := r.Fleet[len(placed):]; {
	case len(placed) == 0:
		spots = slices.Clone(r.pack())
	case r.Side() < Side && !r.MayTouch:
		spots = packApart(r.sea().Squares.Minus(r.claimedBy(placed)), countShips(rest))
	}
	if spots == nil {
		return nil
	}
	fleet := slices.Clone(placed)
	for _, class := range r.Fleet[len(placed):] {
		n := slices.IndexFunc(spots, func(spot *grid.Spot) bool { return spot.Length == class.Size })
		fleet = append(fleet, ShipOn(class, spots[n]))
		spots = slices.Delete(spots, n, n+1)
	}
	return fleet
}
