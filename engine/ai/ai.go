// Package ai plays Battleship: a seat's view goes in and a move comes out.
//
// A player keeps nothing between moves and counts its effort in work, not in
// time, so the same view, habits and random stream always give the same move.
// It takes the rules to be valid.
//
// The package also reviews games. Study works out what a shooter could know of
// a sea, Assess judges shots against that, and Analyse does both for a whole game.
//
// A spot is one place for one ship, a layout is a spot for every ship afloat,
// and the rim is the outer ring of squares.
package ai

import (
	"math/rand/v2"

	"example.com/warroom/engine/battleship"
)

// Level names a way of playing.
type Level string

// The four opponents, and two baselines to measure them against.
const (
	Easy   Level = "easy"   // fires at random, but follows up a hit
	Normal Level = "normal" // searches on a pattern and follows lines
	Hard   Level = "hard"   // weighs every layout, plans ahead and learns habits
	Master Level = "master" // like Hard, but reads a person's style during the game, and hides where they look last

	Random  Level = "random"  // ignores every result
	Density Level = "density" // fires where most placements of single ships cross
)

// Player is a computer player.
type Player struct {
	Level  Level
	Habits Habits // what it knows of its opponent; only Hard and Master use them
}

// Fleet returns the player's own fleet.
func (p Player) Fleet(rules battleship.Rules, rng *rand.Rand) battleship.Fleet {
	switch p.Level {
	case Hard:
		return rimBiasedFleet(rules, rng, 1.0/rimBias)
	case Master:
		return weightedFleet(rules, p.Habits.hiding(rules.Side()), p.Habits.traits.preferences(), rng)
	default:
		return rules.Scatter(rng, nil)
	}
}

// Shots returns the squares to fire at, when it is the view's turn.
func (p Player) Shots(view battleship.View, rng *rand.Rand) []battleship.Square {
	k := newKnowledge(view.Rules, view.Seas[view.Seat.Other()])
	rate := p.rater(view.Rules, view.Seas[view.Seat.Other()], rng)
	targets := k.open
	shots := make([]battleship.Square, min(view.ShotsDue(), targets.Len()))
	for i := range shots {
		square := rate(k).randomBest(targets, rng)
		shots[i] = battleship.Square(square)
		targets = targets.Without(square)
		if i+1 < len(shots) {
			k = k.assumingMiss(square, rng)
		}
	}
	return shots
}

// rater returns how the player rates the squares for the shots of one volley.
func (p Player) rater(rules battleship.Rules, sea battleship.Sea, rng *rand.Rand) func(knowledge) *ratings {
	switch p.Level {
	case Easy:
		return rateEasy
	case Normal:
		return rateNormal
	case Hard:
		return newPlanner(hardLearner, p.Habits, rules, sea, rng).rate
	case Master:
		return newPlanner(masterLearner, p.Habits, rules, sea, rng).rate
	case Density:
		return rateDensity
	default:
		return func(knowledge) *ratings { return new(ratings) }
	}
}
