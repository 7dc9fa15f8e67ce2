package grid

import "slices"

// MinSide is the side of the smallest sea.
const MinSide = 6

// Sea is the top left of the grid, on which a game is played. Seas are shared,
// and only for reading.
type Sea struct {
	Squares Set
	Rim     Set // the outer ring
	spots   [MaxLength + 1][]Spot
}

var seas [Side + 1]Sea

// SeaOf returns the sea with a side from MinSide to Side.
func SeaOf(side int) *Sea { return &seas[side] }

// Spots lists those of the grid's spots that lie wholly on the sea. Each keeps
// its Index in the whole grid.
func (s *Sea) Spots(length int) []Spot { return s.spots[length] }

func newSea(side int) Sea {
	sea := Sea{Squares: rectangle(0, 0, side-1, side-1)}
	sea.Rim = sea.Squares.Minus(rectangle(1, 1, side-2, side-2))
	for length, all := range spots {
		sea.spots[length] = slices.DeleteFunc(slices.Clone(all), func(spot Spot) bool {
			return !spot.Hull.Minus(sea.Squares).Empty()
		})
	}
	return sea
}
