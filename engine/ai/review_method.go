package ai

import (
	"example.com/warroom/engine/grid"
)

// finding is a step of the method that a shot broke. The zero value is none.
type finding struct {
	mistakeText
	shown        grid.Set
	better, mark int // a better square, and the hit or miss that should have been heeded
}

// diagnose returns the first step that a shot broke.
func (p *Position) diagnose(a Assessment, volley grid.Set) finding {
	shot, best, hits := int(a.Square), int(a.Best), p.known.hits
	besideHits, line := hits.Neighbours(), p.lineEndingAt(best)
	followUp := p.followsHit(best) && a.Aim < goodAim
	switch {
	case !p.fits.Has(shot) && p.longestGap(shot) >= p.known.shortest():
		return finding{mistakeText: wouldTouch, shown: hits}
	case followUp && !besideHits.Meets(volley):
		found := finding{leftShip, hits, best, grid.Set{}.With(best).Neighbours().And(hits).First()}
		if p.wounded.Has(shot) {
			found.mistakeText = notBesideHit
		}
		return found
	case followUp && line.Neighbours().Has(shot) && !p.followsLine(volley):
		return finding{mistakeText: offLine, shown: line, better: best}
	case !p.fits.Has(shot) && p.lastShip != "":
		return finding{mistakeText: lastShipIsLong, shown: p.waterAround(shot, grid.Side)}
	case !p.fits.Has(shot):
		return finding{mistakeText: noShipFits, shown: p.waterAround(shot, grid.Side)}
	case p.wounded.Or(besideHits).Has(shot), p.followsHit(best):
		return finding{} // advice on searching would seem to say that the ship should be left
	}
	return p.diagnoseSearch(a, p.fits.And(p.known.open).Minus(volley))
}

// diagnoseSearch returns the first step that a shot in search of a new ship broke, given the other choices.
func (p *Position) diagnoseSearch(a Assessment, others grid.Set) finding {
	shot, best, rim := int(a.Square), int(a.Best), grid.SeaOf(p.side).Rim
	room := p.room(shot)
	for i, mistake := range []mistakeText{besideMiss, nearMiss} {
		stride := i + 2
		near := p.waterAround(shot, i).With(shot).Neighbours().And(p.searched).And(inLineWith(shot))
		if stride > p.known.shortest() || near.Empty() {
			continue
		}
		if mistake == besideMiss && p.onChessboard(shot) { // that miss was the stray one
			break
		}
		// An earlier shot off the pattern would leave some of its squares beside a miss too.
		pattern := p.patternThrough(near.First(), stride).And(others).Minus(p.searched.Neighbours())
		if _, found := p.widerThan(shot, pattern); found {
			return finding{mistakeText: mistake, shown: pattern, mark: near.First()}
		}
		break // only the nearest miss is named
	}
	if a.Aim >= goodAim {
		return finding{}
	}
	if p.hiding.favoursRim() && rim.Has(shot) {
		others = others.And(rim) // the rim is cramped, but was the right place to look
	}
	wider, found := p.widerThan(shot, others)
	switch rimPays := p.hiding.favoursRim() && rim.Has(best) && !rim.Has(shot); {
	case found && 3*room.Len() <= 2*p.room(wider).Len():
		return finding{mistakeText: littleWater, shown: room, better: wider}
	case rimPays && p.hiding == likePeople:
		return finding{mistakeText: peopleLikeRim, shown: rim.And(others), better: best}
	case rimPays:
		return finding{mistakeText: levelLikesRim, shown: rim.And(others), better: best}
	}
	return finding{}
}

// onChessboard reports whether a square is of the colour that nearly all the search so far has kept to.
func (p *Position) onChessboard(square int) bool {
	kept := p.patternThrough(square, 2).And(p.searched).Len()
	return kept >= 4 && 5*kept >= 4*p.searched.Len()
}

// patternThrough returns the pattern with a stride that passes through a miss and most of the search so far.
func (p *Position) patternThrough(miss, stride int) (best grid.Set) {
	for _, pattern := range searchPatterns[stride] {
		if pattern.Has(miss) && pattern.And(p.searched).Len() > best.And(p.searched).Len() {
			best = pattern
		}
	}
	return best
}

// widerThan returns the square with most room among some that are likelier than a shot. It has more
// room than the shot, and no less water in line with it, so it is wider however a person counts.
func (p *Position) widerThan(shot int, among grid.Set) (wider int, found bool) {
	most, water := p.room(shot).Len(), p.waterAround(shot, grid.Side).Len()
	for square := range among.All() {
		room := p.room(square).Len()
		if room > most && p.Chances[square] > p.Chances[shot] && p.waterAround(square, grid.Side).Len() >= water {
			wider, most, found = square, room, true
		}
	}
	return wider, found
}

// room returns the open water that the longest ship afloat could reach from a square.
func (p *Position) room(square int) grid.Set {
	longest := grid.MaxLength
	for longest > 1 && p.known.afloat[longest] == 0 {
		longest--
	}
	return p.waterAround(square, longest-1)
}

// waterAround returns the open water that is in line with a square, up to a number of squares each way.
func (p *Position) waterAround(square, reach int) (water grid.Set) {
	for _, run := range runsFrom(square, p.known.open, reach) {
		water = water.Or(run)
	}
	return water
}

// longestGap returns the length of the longest ship that could lie through a square if ships might touch.
func (p *Position) longestGap(square int) int {
	runs := runsFrom(square, p.known.open.Or(p.known.hits), grid.Side)
	return 1 + max(runs[0].Len()+runs[1].Len(), runs[2].Len()+runs[3].Len())
}

// followsLine reports whether any shot of a volley continues a line of hits.
func (p *Position) followsLine(volley grid.Set) bool {
	for square := range volley.All() {
		if !p.lineEndingAt(square).Empty() {
			return true
		}
	}
	return false
}

// lineEndingAt returns the hits of every line of two or more that a square would continue.
func (p *Position) lineEndingAt(square int) (line grid.Set) {
	for _, run := range runsFrom(square, p.known.hits, grid.Side) {
		if run.Len() >= 2 {
			line = line.Or(run)
		}
	}
	return line
}

func inLineWith(square int) grid.Set {
	return grid.Where(func(row, col int) bool { return row == square/grid.Side || col == square%grid.Side })
}

// runsFrom returns the unbroken runs within a set that lead right, left, down and up from a square.
func runsFrom(square int, within grid.Set, reach int) (runs [4]grid.Set) {
	for i, step := range [...][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}} {
		row, col := square/grid.Side+step[0], square%grid.Side+step[1]
		for runs[i].Len() < reach && min(row, col) >= 0 && max(row, col) < grid.Side && within.Has(row*grid.Side+col) {
			runs[i] = runs[i].With(row*grid.Side + col)
			row, col = row+step[0], col+step[1]
		}
	}
	return runs
}
