package ai

import (
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/internal/grid"
)

// zone says where a ship lies in relation to the rim.
type zone uint8

const (
	alongRim zone = iota
	touchingRim
	inside
	zones
)

func zoneOf(sea *grid.Sea, spot *grid.Spot) zone {
	switch {
	case spot.Hull.Minus(sea.Rim).Empty():
		return alongRim
	case spot.Hull.Meets(sea.Rim):
		return touchingRim
	default:
		return inside
	}
}

// style is one theory of how somebody places ships.
type style struct {
	prior      float64        // the chance that an unknown player has this style
	preference [zones]float64 // for a spot in each zone
	reuse      float64        // the chance that a ship lies where one lay recently
	habit      string         // how Noticed puts it
}

// The habits that can be noticed, as they are told to their owner.
const (
	hugsRim      = "you hug the rim"
	avoidsRim    = "you keep away from the rim"
	reusesPlaces = "you reuse the same places"
	keepsApart   = "you keep your ships apart"
)

// styles lists the theories. The first is random placement, and its large prior
// keeps learning from doing harm against a player who places at random.
var styles = [...]style{
	{prior: 0.93, preference: [zones]float64{1, 1, 1}},
	{prior: 0.01, preference: [zones]float64{5, 1, 1}, habit: hugsRim},
	{prior: 0.01, preference: [zones]float64{20, 2, 1}, habit: hugsRim},
	{prior: 0.01, preference: [zones]float64{1000, 1, 1}, habit: hugsRim},
	{prior: 0.01, preference: [zones]float64{15, 15, 1}, habit: hugsRim},
	{prior: 0.01, preference: [zones]float64{1, 1, 30}, habit: avoidsRim},
	{prior: 0.01, preference: [zones]float64{1, 1, 1}, reuse: 0.5, habit: reusesPlaces},
	{prior: 0.01, preference: [zones]float64{1, 1, 1}, reuse: 0.95, habit: reusesPlaces},
}

const (
	// styleChangeRate is the chance that a player changes style between two games.
	styleChangeRate = 0.02
	// ageDecay is how much an earlier ship still counts after each later game.
	ageDecay = 0.85

	// The chance that no two ships of a fleet touch: if scattered, and if kept
	// apart on purpose. The first is that of the classic fleet.
	apartByChance, apartByHabit = 0.128, 0.95
	apartPrior                  = 0.03
)

// Habits is what has been learnt of how one opponent places ships. The zero
// value knows nothing. It is a belief in each of a few styles, which every
// fleet seen shifts by Bayes' rule.
type Habits struct {
	fleets int
	side   int // of the sea that recent and odds are about
	belief [len(styles)]float64
	apart  float64              // the belief that ships are kept from touching
	recent *byLength[[]float64] // for each spot, the faded count of ships on it
	odds   *byLength[[]float64] // for each spot, its chance divided by the uniform chance
}

// Learn returns the habits after seeing one more of the opponent's fleets. A
// fleet that is empty or could not lie on the sea leaves them as they are. A
// belief in a style carries over to a sea of another size, but the places of
// recent ships do not.
func (h Habits) Learn(rules battleship.Rules, fleet battleship.Fleet) Habits {
	spots, ok := spotsOf(rules, fleet)
	if !ok {
		return h
	}
	if h.fleets == 0 {
		h.apart = apartPrior
		for i, s := range styles {
			h.belief[i] = s.prior
		}
	}
	h.fleets++
	h = h.on(rules.Side())
	h.weighStyles(spots)
	if rules.MayTouch {
		h.weighSpacing(spots)
	}

	h.recent = spotTable(func(spot *grid.Spot) float64 { return ageDecay * h.recent[spot.Length][spot.Index] })
	for _, spot := range spots {
		h.recent[spot.Length][spot.Index]++
	}
	h.odds = h.spotOdds()
	return h
}

// Noticed names a habit, such as "you hug the rim", or returns "" unless one
// is at least 95% certain.
func (h Habits) Noticed() string {
	const sure = 0.95
	for _, habit := range []string{reusesPlaces, hugsRim, avoidsRim} {
		belief := 0.0
		for i, s := range styles {
			if s.habit == habit {
				belief += h.belief[i]
			}
		}
		if belief >= sure {
			return habit
		}
	}
	if h.apart >= sure {
		return keepsApart
	}
	return ""
}

// on returns the habits as they apply to a sea with the given side.
func (h Habits) on(side int) Habits {
	if h.fleets > 0 && h.side != side {
		h.side, h.recent = side, spotTable(func(*grid.Spot) float64 { return 0 })
		h.odds = h.spotOdds()
	}
	return h
}

func (h *Habits) spotOdds() *byLength[[]float64] {
	chance, sea := h.chances(), grid.SeaOf(h.side)
	return spotTable(func(spot *grid.Spot) (odds float64) {
		for i, belief := range h.belief {
			odds += belief * chance(styles[i], spot)
		}
		return odds * float64(len(sea.Spots(spot.Length)))
	})
}

// spotsOf returns where a fleet's ships lie. It reports false if there are
// none, or if one is off the sea or overlaps another.
func spotsOf(rules battleship.Rules, fleet battleship.Fleet) ([]*grid.Spot, bool) {
	spots := make([]*grid.Spot, len(fleet))
	var hulls grid.Set
	for i, ship := range fleet {
		spot := grid.Find(ship.Size, int(ship.Head), ship.Orientation == battleship.Vertical)
		if spot.Hull.Empty() || rules.Nudge(ship) != ship || spot.Hull.Meets(hulls) {
			return nil, false
		}
		spots[i], hulls = spot, hulls.Or(spot.Hull)
	}
	return spots, len(spots) > 0
}

func (h *Habits) weighStyles(spots []*grid.Spot) {
	chance, total := h.chances(), 0.0
	for i, s := range styles {
		for _, spot := range spots {
			h.belief[i] *= chance(s, spot)
		}
		total += h.belief[i]
	}
	for i, s := range styles {
		h.belief[i] = (1-styleChangeRate)*h.belief[i]/total + styleChangeRate*s.prior
	}
}

func (h *Habits) weighSpacing(spots []*grid.Spot) {
	byHabit, byChance := apartByHabit, apartByChance
	var near grid.Set
	for _, spot := range spots {
		if spot.Hull.Meets(near) {
			byHabit, byChance = 1-apartByHabit, 1-apartByChance
		}
		near = near.Or(spot.Halo)
	}
	h.apart = h.apart * byHabit / (h.apart*byHabit + (1-h.apart)*byChance)
	h.apart = (1-styleChangeRate)*h.apart + styleChangeRate*apartPrior
}

// chances returns a function that gives the chance of a spot under a style.
func (h *Habits) chances() func(style, *grid.Spot) float64 {
	var inZone byLength[[zones]float64]
	var seen byLength[float64]
	sea := grid.SeaOf(h.side)
	for length, counts := range h.recent {
		spots := sea.Spots(length)
		for i := range spots {
			inZone[length][zoneOf(sea, &spots[i])]++
			seen[length] += counts[spots[i].Index]
		}
	}
	return func(s style, spot *grid.Spot) float64 {
		total := 0.0
		for z, spots := range inZone[spot.Length] {
			total += spots * s.preference[z]
		}
		fresh := s.preference[zoneOf(sea, spot)] / total
		if seen[spot.Length] == 0 {
			return fresh
		}
		return (1-s.reuse)*fresh + s.reuse*h.recent[spot.Length][spot.Index]/seen[spot.Length]
	}
}

// weight says how many times likelier than by chance a ship is to lie on a
// spot, given the squares of other ships.
func (h *Habits) weight(spot *grid.Spot, ships grid.Set) float64 {
	if h.fleets == 0 {
		return 1
	}
	weight := h.odds[spot.Length][spot.Index]
	if spot.Halo.Minus(spot.Hull).Meets(ships) {
		weight *= 1 - h.apart*apartByHabit
	}
	return weight
}

func spotTable(value func(*grid.Spot) float64) *byLength[[]float64] {
	table := new(byLength[[]float64])
	for length := range table {
		spots := grid.Spots(length)
		table[length] = make([]float64, len(spots))
		for i := range spots {
			table[length][i] = value(&spots[i])
		}
	}
	return table
}
