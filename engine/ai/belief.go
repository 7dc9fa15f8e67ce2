package ai

import "example.com/warroom/engine/grid"

// belief holds the probability that an opponent uses each pair of a style and
// a spacing, indexed as styles and spacings are.
type belief [][len(spacings)]float64

func priorBelief(level learner) belief {
	b := make(belief, len(styles))
	for i := range b {
		for j, spacing := range spacings {
			b[i][j] = styles[i].priors[level] * spacing.priors[level]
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

// spotGroup holds the indexes of some spots of one length, split by whether they
// touch a known ship, because that is what the spacings weigh.
type spotGroup struct {
	length          int
	apart, touching []int
}

func (g *spotGroup) add(spot *grid.Spot, ships grid.Set) {
	g.length = spot.Length
	if touches(spot, ships) {
		g.touching = append(g.touching, spot.Index)
	} else {
		g.apart = append(g.apart, spot.Index)
	}
}

func (g *spotGroup) size() int { return len(g.apart) + len(g.touching) }

// weigh returns, for each spacing, the sum of one style's weights over the spots.
func (g *spotGroup) weigh(weights *spotTable) (sums [len(spacings)]float64) {
	var apart, touching float64
	row := weights[g.length]
	for _, index := range g.apart {
		apart += row[index]
	}
	for _, index := range g.touching {
		touching += row[index]
	}
	for j := range spacings {
		sums[j] = apart + spacings[j].touch*touching
	}
	return sums
}

// beliefUpdate revises a belief by Bayes' rule as the ships of one fleet are
// found. It takes them to have been placed in the order that they are observed.
type beliefUpdate struct {
	belief   belief
	weights  []*spotTable // indexed by style
	side     int
	mayTouch bool

	ships   grid.Set // the squares under the ships observed so far
	claimed grid.Set // the squares that those ships deny to any other
}

// observeShip revises the belief for a ship whose exact spot is known.
func (u *beliefUpdate) observeShip(spot *grid.Spot) {
	var only spotGroup
	only.add(spot, u.ships)
	u.observeAmong(&only, 1)
	u.ships, u.claimed = u.ships.Or(spot.Hull), u.claimed.Or(spot.Claim(u.mayTouch))
}

// observeAmong revises the belief for a number of ships that are each known to
// lie on one of some spots. A style gains by how likely it was to choose one of
// those, out of all the spots that the ships already observed left free.
func (u *beliefUpdate) observeAmong(possible *spotGroup, ships int) {
	if possible.size() == 0 {
		return
	}
	spots := grid.SeaOf(u.side).Spots(possible.length)
	free := spotGroup{apart: make([]int, 0, len(spots))}
	for i := range spots {
		if !spots[i].Hull.Meets(u.claimed) {
			free.add(&spots[i], u.ships)
		}
	}
	for i, weights := range u.weights {
		part, whole := possible.weigh(weights), free.weigh(weights)
		for j := range spacings {
			for range ships {
				u.belief[i][j] *= part[j] / whole[j]
			}
		}
	}
	u.belief.normalise()
}

// oddsOfAfloat revises the belief for the spots where the ships afloat can still
// lie. It then returns the odds of each spot, averaged over the styles and
// spacings by how much each is believed.
func (u *beliefUpdate) oddsOfAfloat(k *knowledge) *spotOdds {
	var possible byLength[spotGroup]
	for spot := range k.spots() {
		possible[spot.Length].add(spot, u.ships)
	}
	for length := range possible {
		u.observeAmong(&possible[length], k.afloat[length])
	}
	odds := filledSpotTable(0)
	var apart, touching float64
	for length, group := range possible {
		if group.size() == 0 {
			continue
		}
		for i, weights := range u.weights {
			share := 0.0
			for j, sum := range group.weigh(weights) {
				chance, touch := u.belief[i][j]*float64(group.size()), spacings[j].touch
				share += chance / sum
				chance /= float64(len(group.apart)) + touch*float64(len(group.touching))
				apart, touching = apart+chance, touching+chance*touch
			}
			row := odds[length]
			for index, weight := range weights[length] {
				row[index] += share * weight
			}
		}
	}
	if apart == 0 {
		return new(spotOdds)
	}
	return &spotOdds{side: u.side, bySpot: odds, touch: touching / apart}
}
