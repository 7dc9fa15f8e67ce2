package ai

import (
	"iter"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

// byLength holds one value for each length of ship.
type byLength[T any] [grid.MaxLength + 1]T

// knowledge is what a shooter knows of the other sea, as sets of squares.
type knowledge struct {
	open     grid.Set // not yet fired at, and not known to be water
	hits     grid.Set // on ships still afloat
	wrecks   grid.Set
	afloat   byLength[int]
	mayTouch bool
}

func newKnowledge(rules battleship.Rules, sea battleship.Sea) knowledge {
	k := knowledge{mayTouch: rules.MayTouch}
	for square, mark := range sea.Marks {
		switch mark {
		case battleship.Unknown:
			k.open = k.open.With(square)
		case battleship.Hit:
			k.hits = k.hits.With(square)
		case battleship.Sunk:
			k.wrecks = k.wrecks.With(square)
		}
	}
	k.open = k.open.And(grid.SeaOf(rules.Side()).Squares)
	for _, class := range sea.Afloat(rules) {
		k.afloat[class.Size]++
	}
	return k
}

// spots yields every spot where some ship afloat could lie, ignoring the others.
func (k *knowledge) spots() iter.Seq[*grid.Spot] {
	return func(yield func(*grid.Spot) bool) {
		allowed := k.open.Or(k.hits)
		for length, ships := range k.afloat {
			if ships == 0 {
				continue
			}
			spots := grid.Spots(length)
			for i := range spots {
				spot := &spots[i]
				// A ship hit in every square would have been announced as sunk.
				fits := spot.Hull.Minus(allowed).Empty() && spot.Hull.Meets(k.open) &&
					(k.mayTouch || !spot.Halo.Minus(spot.Hull).Meets(k.hits))
				if fits && !yield(spot) {
					return
				}
			}
		}
	}
}

// spotsThrough returns the squares of every possible spot that covers one of some
// squares. For the hits, that is wherever a wounded ship could lie.
func (k *knowledge) spotsThrough(some grid.Set) (squares grid.Set) {
	if some.Empty() {
		return squares
	}
	for spot := range k.spots() {
		if spot.Hull.Meets(some) {
			squares = squares.Or(spot.Hull)
		}
	}
	return squares
}

// shortest returns the length of the shortest ship afloat.
func (k *knowledge) shortest() int {
	length := 1
	for length < grid.MaxLength && k.afloat[length] == 0 {
		length++
	}
	return length
}

// searchPatterns holds, for each length, the diagonal patterns that cross
// every ship of that length. For length 2 they are the checkerboard colours.
var searchPatterns = func() (patterns byLength[[]grid.Set]) {
	for length := 1; length <= grid.MaxLength; length++ {
		for offset := range length {
			rising := grid.Where(func(row, col int) bool { return (row+col)%length == offset })
			patterns[length] = append(patterns[length], rising)
			if length > 2 {
				falling := grid.Where(func(row, col int) bool { return (row+grid.Side-col)%length == offset })
				patterns[length] = append(patterns[length], falling)
			}
		}
	}
	return patterns
}()

// searchPattern returns the open squares of the pattern that finds a ship of the
// given length in the fewest shots. Patterns that tie are merged.
func (k *knowledge) searchPattern(length int) grid.Set {
	var candidates, best grid.Set
	spots := grid.Spots(length)
	for i := range spots {
		if hull := spots[i].Hull; hull.Minus(k.open).Empty() {
			candidates = candidates.Or(hull)
		}
	}
	fewest := grid.Cells + 1
	for _, pattern := range searchPatterns[length] {
		switch left := pattern.And(candidates); {
		case left.Len() < fewest:
			best, fewest = left, left.Len()
		case left.Len() == fewest:
			best = best.Or(left)
		}
	}
	return best
}
