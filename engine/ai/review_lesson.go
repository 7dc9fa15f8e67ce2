package ai

import (
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/internal/grid"
	"example.com/warroom/engine/internal/phrases"
)

// Lesson says why a shot was a mistake. Its phrases are in lower case, and of at most 50 columns.
type Lesson struct {
	Kind   string // such as "leaving a wounded ship"
	Advice string // how to avoid that kind
	Reason string // as in Assessment.Mistake
	Hint   string // the reason, without the better square
	// Squares show the reason: the hits to follow up, the little room round the shot, or the rim.
	Squares []battleship.Square
}

// Explain returns the lesson of one shot of a volley, as Assess judged it. It is
// the zero Lesson if the shot was no mistake.
func (p *Position) Explain(a Assessment, volley []battleship.Square) Lesson {
	if p.openAmong([]battleship.Square{a.Square}).Empty() || a.Best >= battleship.Squares || !p.isMistake(a) {
		return Lesson{}
	}
	facts := phrases.Facts{Shot: a.Square, Best: a.Best, BestPercent: percent(a.BestChance), Ship: p.lastShip}
	mistake, shown := p.diagnose(&facts, p.openAmong(volley))
	lesson := Lesson{Kind: string(mistake.Fault), Advice: phrases.Advice[mistake.Fault]}
	lesson.Hint, lesson.Reason = mistake.Say(facts)
	for square := range shown.Without(int(a.Square)).All() {
		lesson.Squares = append(lesson.Squares, battleship.Square(square))
	}
	return lesson
}

// diagnose returns the plainest thing that is true of a mistake, and the squares
// that show it. It fills in the facts that it counts.
func (p *Position) diagnose(f *phrases.Facts, volley grid.Set) (phrases.Mistake, grid.Set) {
	shot, best, hits := int(f.Shot), int(f.Best), p.known.hits
	following, rim := p.followsHit(best), grid.SeaOf(p.side).Rim
	var room grid.Set
	f.Ways, room = p.waysThrough(shot, following)
	f.BestWays, _ = p.waysThrough(best, following)
	line := p.lineEndingAt(best)
	switch {
	case following && !p.wounded.Meets(volley) && !hits.Neighbours().Has(shot):
		return phrases.LeftShip, hits
	case !p.fits.Has(shot) && p.lastShip != "":
		return phrases.LastShipIsLong, p.gapAround(shot)
	case !p.fits.Has(shot):
		return phrases.NoShipFits, p.gapAround(shot)
	case following && !line.Empty() && p.lineEndingAt(shot).Empty():
		return phrases.OffLine, line
	case following && !hits.Neighbours().Meets(volley):
		return phrases.NotBesideHit, hits
	case following && p.followsHit(shot) && f.Ways < f.BestWays:
		return phrases.FewerWaysOn, room
	}
	rimPays := p.hiding.favoursRim() && rim.Has(best) && !rim.Has(shot)
	switch {
	case following:
	case f.Ways < f.BestWays && (!rimPays || 3*f.Ways <= 2*f.BestWays):
		return phrases.FewerWays, room
	case rimPays && p.hiding == likePeople:
		return phrases.PeopleLikeRim, rim.And(p.known.open)
	case rimPays:
		return phrases.LevelLikesRim, rim.And(p.known.open)
	}
	if volley.Len() > 1 {
		return phrases.SalvoLeftOut, grid.Set{}
	}
	return phrases.PassedOverBest, grid.Set{}
}

// waysThrough counts the places through a square for each ship afloat, or only
// those that cover a hit too. It also returns the squares of those places.
func (p *Position) waysThrough(square int, wounded bool) (ways int, room grid.Set) {
	for spot := range p.known.spots() {
		if spot.Hull.Has(square) && (!wounded || spot.Hull.Meets(p.known.hits)) {
			ways, room = ways+p.known.afloat[spot.Length], room.Or(spot.Hull)
		}
	}
	return ways, room
}

// lineEndingAt returns the hits of every line of two or more that a square would continue.
func (p *Position) lineEndingAt(square int) (line grid.Set) {
	for _, run := range runsFrom(square, p.known.hits) {
		if run.Len() >= 2 {
			line = line.Or(run)
		}
	}
	return line
}

// gapAround returns the open water that is in line with a square.
func (p *Position) gapAround(square int) (gap grid.Set) {
	for _, run := range runsFrom(square, p.known.open) {
		gap = gap.Or(run)
	}
	return gap
}

// runsFrom returns, for each direction from a square, the unbroken run of squares within a set.
func runsFrom(square int, within grid.Set) (runs [4]grid.Set) {
	for i, step := range [...][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
		row, col := square/grid.Side+step[0], square%grid.Side+step[1]
		for min(row, col) >= 0 && max(row, col) < grid.Side && within.Has(row*grid.Side+col) {
			runs[i] = runs[i].With(row*grid.Side + col)
			row, col = row+step[0], col+step[1]
		}
	}
	return runs
}
