package ai

import (
	"cmp"
	"math"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

// These were tuned by simulation against shooters with a habit, with none, and
// that learn in turn, on other seeds than the ones reported.
const (
	// latenessScale multiplies a spot's lateness to give the logarithm of its odds.
	latenessScale = 0.2
	// maxLateness bounds those odds at 11 to 1, so that Master's fleets stay
	// varied, and soon move when the opponent begins to look for them.
	maxLateness = 12
	// searchDecay is how much a game still counts after each later one.
	searchDecay = 0.97
	// unsearchedShots is how many more shots a spot that was never searched is taken to need.
	unsearchedShots = 10
)

// search is what has been learnt of where one opponent shoots, on one sea.
type search struct {
	side     int
	lateness *spotTable // summed over the games
	// agreement sums how well the earlier games foretold each next one, and
	// variance is that of the sum for a shooter with no habit.
	agreement, variance float64
	// shotAt counts the shots at each square of the opponent's own sea, which they may hide by.
	shotAt, shotAtLately ratings
}

// searchOn returns what has been learnt of the search on a sea, or nil.
func (h Habits) searchOn(side int) *search {
	if h.search == nil || h.search.side != side {
		return nil
	}
	return h.search
}

// LearnSearch returns the habits after seeing where the opponent, in the given
// seat, shot in one more game. Master then hides where they look last, in the kind
// of fleet that they are slowest to sink. A game of fewer than ten shots teaches
// nothing, and one on another sea starts afresh.
// Call it before Learn for the same game.
func (h Habits) LearnSearch(game battleship.Public, opponent engine.Seat) Habits {
	const leastShots = 10
	if shots, _ := game.Tally(opponent); shots < leastShots {
		return h
	}
	h.traits = h.traits.after(game, opponent)
	side := game.Rules.Side()
	latest, before := latenessOf(game, opponent), cmp.Or(h.searchOn(side), &search{lateness: filledSpotTable(0)})
	h.search = &search{
		side: side,
		lateness: newSpotTable(func(spot *grid.Spot) float64 {
			return min(max(searchDecay*before.lateness.at(spot)+latest.at(spot), -maxLateness), maxLateness)
		}),
		// With no habit, a correlation over side² squares has a deviation of about 1/side.
		agreement: searchDecay*before.agreement + correlation(before.lateness[smallShip], latest[smallShip])*float64(side),
		variance:  searchDecay*searchDecay*before.variance + 1,
	}
	for square, mark := range game.Seas[opponent].Marks {
		h.search.shotAt[square] = before.shotAt[square]
		h.search.shotAtLately[square] = steadyDecay * before.shotAtLately[square]
		if mark != battleship.Unknown && mark != battleship.Clear {
			h.search.shotAt[square]++
			h.search.shotAtLately[square]++
		}
	}
	return h
}

// latenessOf returns when a game's search first came to each spot, in standard
// deviations from the mean for its length.
func latenessOf(game battleship.Public, shooter engine.Seat) *spotTable {
	var when [grid.Cells]float64 // counted in shots fired while no ship was wounded
	shots := 0.0
	for sea, volley := range volleysWithSeas(game) {
		if volley.Seat != shooter {
			continue
		}
		hits := newKnowledge(game.Rules, sea).hits
		for _, shot := range volley.Shots {
			if hits.Empty() {
				shots++
				when[shot.Square] = shots
			}
		}
	}
	table, sea := filledSpotTable(0), grid.SeaOf(game.Rules.Side())
	for length := 1; length <= grid.MaxLength; length++ {
		row, spots := table[length], sea.Spots(length)
		var sum, squares float64
		for _, spot := range spots {
			first := shots + unsearchedShots
			for square := range spot.Hull.All() {
				if when[square] > 0 {
					first = min(first, when[square])
				}
			}
			row[spot.Index], sum, squares = first, sum+first, squares+first*first
		}
		mean := sum / float64(len(spots))
		deviation := math.Sqrt(max(squares/float64(len(spots))-mean*mean, 1))
		for _, spot := range spots {
			row[spot.Index] = (row[spot.Index] - mean) / deviation
		}
	}
	return table
}

// correlation compares two lists whose means are zero.
func correlation(a, b []float64) float64 {
	var ab, aa, bb float64
	for i := range a {
		ab, aa, bb = ab+a[i]*b[i], aa+a[i]*a[i], bb+b[i]*b[i]
	}
	return ab / max(math.Sqrt(aa*bb), math.SmallestNonzeroFloat64)
}

// hiding returns the odds by which Master hides from this opponent.
func (h Habits) hiding(side int) *spotOdds {
	odds := likeMaster.odds(side)
	if h.searchOn(side) != nil {
		usual := odds.bySpot
		odds.bySpot = newSpotTable(func(spot *grid.Spot) float64 {
			return usual.at(spot) * math.Exp(latenessScale*h.search.lateness.at(spot))
		})
	}
	return odds
}

// NoticedSearch names the habit that Master would use to hide its next fleet,
// such as "you search the rim last", or returns "" unless there clearly is one.
func (h Habits) NoticedSearch() string {
	const sure, plain = 4, 0.35 // standard deviations, and a correlation
	s, blindSpot := h.search, h.traits.blindSpot()
	if s == nil || s.agreement < sure*math.Sqrt(s.variance) {
		return blindSpot
	}
	habit, best := cmp.Or(blindSpot, "you search in the same order"), plain
	for _, area := range searchAreas {
		inArea, spots := make([]float64, len(s.lateness[smallShip])), grid.SeaOf(s.side).Spots(smallShip)
		share := 0.0
		for i := range spots {
			if area.holds(place{s.side, &spots[i]}) {
				inArea[spots[i].Index], share = 1, share+1/float64(len(spots))
			}
		}
		for _, spot := range spots {
			inArea[spot.Index] -= share
		}
		if match := correlation(s.lateness[smallShip], inArea); match > best {
			habit, best = area.habit, match
		}
	}
	return habit
}

// searchAreas are the parts of a sea that a player can be said to search last.
var searchAreas = []struct {
	habit string
	holds func(place) bool
}{
	{searchesRimLast, func(p place) bool { return p.depth() == 0 }},
	{searchesMiddleLast, func(p place) bool { return p.depth() >= 3 }},
	{"you search the corners last", place.nearCorner},
	{"you search the top last", place.top},
	{"you search the bottom last", place.bottom},
	{"you search the left last", place.left},
	{"you search the right last", place.right},
}
