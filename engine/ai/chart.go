package ai

import (
	"iter"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/internal/grid"
)

// byLength holds one value for each length of ship.
type byLength[T any] [grid.MaxLength + 1]T

// chart is what a shooter knows of the other sea, in a form to reckon with.
type chart struct {
	open     grid.Set // not yet fired at, and not known to be water
	hits     grid.Set // on ships still afloat
	wrecks   grid.Set
	afloat   byLength[int]
	mayTouch bool
}

func newChart(rules battleship.Rules, sea battleship.Sea) chart {
	c := chart{mayTouch: rules.MayTouch}
	for square, mark := range sea.Marks {
		switch mark {
		case battleship.Unknown:
			c.open = c.open.With(square)
		case battleship.Hit:
			c.hits = c.hits.With(square)
		case battleship.Sunk:
			c.wrecks = c.wrecks.With(square)
		}
	}
	for _, class := range sea.Afloat(rules) {
		c.afloat[class.Size]++
	}
	return c
}

func (c chart) afterMiss(square int) chart {
	c.open = c.open.Without(square)
	return c
}

// spots yields every spot where some ship afloat could lie, taken by itself.
func (c *chart) spots() iter.Seq[*grid.Spot] {
	return func(yield func(*grid.Spot) bool) {
		possible := c.open.Or(c.hits)
		for length, ships := range c.afloat {
			if ships == 0 {
				continue
			}
			spots := grid.Spots(length)
			for i := range spots {
				spot := &spots[i]
				// A ship hit in every square would have been announced as sunk.
				fits := spot.Hull.Minus(possible).Empty() && spot.Hull.Meets(c.open) &&
					(c.mayTouch || !spot.Halo.Minus(spot.Hull).Meets(c.hits))
				if fits && !yield(spot) {
					return
				}
			}
		}
	}
}

// shortest returns the length of the shortest ship afloat.
func (c *chart) shortest() int {
	length := 1
	for length < grid.MaxLength && c.afloat[length] == 0 {
		length++
	}
	return length
}

// nets holds, for each length, the diagonal patterns that no ship of that
// length can slip through. For two, they are the colours of a checkerboard.
var nets = func() (nets byLength[[]grid.Set]) {
	for length := 1; length <= grid.MaxLength; length++ {
		for offset := range length {
			nets[length] = append(nets[length], grid.Where(func(row, col int) bool { return (row+col)%length == offset }))
			if length > 2 {
				nets[length] = append(nets[length], grid.Where(func(row, col int) bool { return (row+grid.Side-col)%length == offset }))
			}
		}
	}
	return nets
}()

// net returns what is left of the pattern that would catch a ship of the given
// length in the fewest shots. Of equal patterns, it returns them all.
func (c *chart) net(length int) grid.Set {
	var hideouts, best grid.Set
	spots := grid.Spots(length)
	for i := range spots {
		if hull := spots[i].Hull; hull.Minus(c.open).Empty() {
			hideouts = hideouts.Or(hull)
		}
	}
	fewest := grid.Cells + 1
	for _, net := range nets[length] {
		switch left := net.And(hideouts); {
		case left.Len() < fewest:
			best, fewest = left, left.Len()
		case left.Len() == fewest:
			best = best.Or(left)
		}
	}
	return best
}
