package ai

import "example.com/warroom/engine/internal/grid"

// belief holds the chance of each style with each spacing.
type belief [][len(spacings)]float64

func priorBelief(t temper) belief {
	b := make(belief, len(styles))
	for i := range b {
		for j, spacing := range spacings {
			b[i][j] = styles[i].priors[t] * spacing.priors[t]
		}
	}
	b.normalise()
	return b
}

func (b belief) normalise() {
	total := 0.0
	for i := range b {
		for _, chance := range b[i] {
			total += chance
		}
	}
	for i := range b {
		for j := range b[i] {
			b[i][j] /= total
		}
	}
}

// room lists spots of one length by index, and by whether they touch a known ship.
type room struct {
	length          int
	apart, touching []int
}

func (r *room) add(spot *grid.Spot, ships grid.Set) {
	r.length = spot.Length
	if touches(spot, ships) {
		r.touching = append(r.touching, spot.Index)
	} else {
		r.apart = append(r.apart, spot.Index)
	}
}

func (r *room) size() int { return len(r.apart) + len(r.touching) }

// weigh sums a style's weights over the room, for each spacing.
func (r *room) weigh(weights *spotTable) (sums [len(spacings)]float64) {
	var apart, touching float64
	row := weights[r.length]
	for _, index := range r.apart {
		apart += row[index]
	}
	for _, index := range r.touching {
		touching += row[index]
	}
	for j := range spacings {
		sums[j] = apart + spacings[j].touch*touching
	}
	return sums
}

// reading shifts a belief by Bayes' rule as the ships of one fleet come to
// light. It takes them to have been placed in that order.
type reading struct {
	belief   belief
	weights  []*spotTable // by style
	side     int
	mayTouch bool

	ships, claimed grid.Set // of the ships seen so far
}

// see takes in a ship whose spot is known.
func (r *reading) see(spot *grid.Spot) {
	var only room
	only.add(spot, r.ships)
	r.confine(&only, 1)
	r.ships, r.claimed = r.ships.Or(spot.Hull), r.claimed.Or(spot.Claim(r.mayTouch))
}

// confine takes in that some ships lie within a room, of all that the ships seen left them.
func (r *reading) confine(within *room, ships int) {
	if within.size() == 0 {
		return
	}
	spots := grid.SeaOf(r.side).Spots(within.length)
	all := room{apart: make([]int, 0, len(spots))}
	for i := range spots {
		if !spots[i].Hull.Meets(r.claimed) {
			all.add(&spots[i], r.ships)
		}
	}
	if all.size() == 0 {
		return // the ships seen break the rules
	}
	for i, weights := range r.weights {
		part, whole := within.weigh(weights), all.weigh(weights)
		for j := range spacings {
			for range ships {
				r.belief[i][j] *= part[j] / whole[j]
			}
		}
	}
	r.belief.normalise()
}

// theory takes in the room that is left for each ship afloat, and returns the
// odds of each spot over all the styles.
func (r *reading) theory(k *knowledge) *theory {
	var rooms byLength[room]
	for spot := range k.spots() {
		rooms[spot.Length].add(spot, r.ships)
	}
	for length := range rooms {
		r.confine(&rooms[length], k.afloat[length])
	}
	odds := newSpotTable(func(*grid.Spot) float64 { return 0 })
	var apart, touching float64
	for length := range rooms {
		room := &rooms[length]
		if room.size() == 0 {
			continue
		}
		for i, weights := range r.weights {
			share := 0.0
			for j, sum := range room.weigh(weights) {
				chance, touch := r.belief[i][j]*float64(room.size()), spacings[j].touch
				share += chance / sum
				chance /= float64(len(room.apart)) + touch*float64(len(room.touching))
				apart, touching = apart+chance, touching+chance*touch
			}
			row := odds[length]
			for index, weight := range weights[length] {
				row[index] += share * weight
			}
		}
	}
	if apart == 0 {
		return new(theory)
	}
	return &theory{side: r.side, odds: odds, touch: touching / apart}
}
