package ai

import (
	"cmp"
	"maps"
	"slices"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

// styleChangeRate is the chance that a player changes style between two games.
const styleChangeRate = 0.02

// Habits is what has been learnt of where one opponent hides and shoots. The zero
// value knows nothing. Their hiding is a belief in each of many styles, which
// every fleet seen shifts by Bayes' rule.
type Habits struct {
	// These are never changed, so copies may share them.
	learnt *learnt
	search *search

	traits traitEvidence
}

type learnt struct {
	beliefs [learners]belief
	history *history
	weights []*spotTable // by style, on the sea of the history
}

// Learn returns the habits after seeing one more of the opponent's fleets. An
// empty fleet leaves them as they are. A belief in a style carries over to a sea
// of another size, but the places of earlier ships do not.
func (h Habits) Learn(rules battleship.Rules, fleet battleship.Fleet) Habits {
	if len(fleet) == 0 {
		return h
	}
	side, spots, next := rules.Side(), spotsOf(fleet), new(learnt)
	for level := range learners {
		update := h.newUpdate(level, rules)
		for _, spot := range spots {
			update.observeShip(spot)
		}
		for i, prior := range priorBelief(level) {
			for j := range prior {
				update.belief[i][j] += styleChangeRate * (prior[j] - update.belief[i][j])
			}
		}
		next.beliefs[level] = update.belief
	}

	before := &history{side: side, recent: filledSpotTable(0), steady: filledSpotTable(0)}
	if h.knows(side) {
		before = h.learnt.history
	}
	next.history, next.weights = before.with(spots, h.searchOn(side)), slices.Clone(fixedWeights[side]())
	for i, s := range styles {
		if s.learnt != nil {
			next.weights[i] = s.learnt(next.history)
		}
	}
	return Habits{next, h.search, h.traits}
}

// Noticed names the likeliest habit, such as "you hug the rim", or returns ""
// unless it is at least 95% certain that there is one.
func (h Habits) Noticed() string {
	if h.learnt == nil {
		return ""
	}
	ofStyle, ofSpacing := map[string]float64{}, map[string]float64{}
	for i, chances := range h.learnt.beliefs[hardLearner] {
		for j, chance := range chances {
			ofStyle[styles[i].habit] += chance
			ofSpacing[spacings[j].habit] += chance
		}
	}
	const sure = 0.95
	for _, chances := range []map[string]float64{ofStyle, ofSpacing} {
		if chances[""] <= 1-sure {
			byChance := func(a, b string) int { return cmp.Compare(chances[a], chances[b]) }
			return slices.MaxFunc(slices.Sorted(maps.Keys(chances)), byChance)
		}
	}
	return ""
}

// knows reports whether the latest fleet lay on a sea with the given side.
func (h Habits) knows(side int) bool { return h.learnt != nil && h.learnt.history.side == side }

// newUpdate returns an update that starts from a copy of what a learner believes.
func (h Habits) newUpdate(level learner, rules battleship.Rules) *beliefUpdate {
	update := &beliefUpdate{weights: fixedWeights[rules.Side()](), side: rules.Side(), mayTouch: rules.MayTouch}
	if h.learnt == nil {
		update.belief = priorBelief(level)
	} else {
		update.belief = slices.Clone(h.learnt.beliefs[level])
	}
	if h.knows(update.side) {
		update.weights = h.learnt.weights
	}
	return update
}

// odds returns where a learner expects the ships afloat to be.
func (h Habits) odds(level learner, rules battleship.Rules, sea battleship.Sea) *spotOdds {
	if level == hardLearner { // it learns only between games, so it ignores the shots so far
		if h.learnt == nil {
			return new(spotOdds)
		}
		sea = battleship.Sea{}
	}
	update, k := h.newUpdate(level, rules), newKnowledge(rules, sea)
	for _, wreck := range sea.Wrecks {
		update.observeShip(wreck.Spot())
	}
	return update.oddsOfAfloat(&k)
}

// spotsOf returns where a fleet's ships lie.
func spotsOf(fleet battleship.Fleet) []*grid.Spot {
	spots := make([]*grid.Spot, len(fleet))
	for i, ship := range fleet {
		spots[i] = ship.Spot()
	}
	return spots
}
