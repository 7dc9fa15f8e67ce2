package ai

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/internal/grid"
)

// reviewSamples puts a square's chance within about a third of a point.
const reviewSamples = 30_000

// Review judges one volley by what its shooter knew.
type Review struct {
	Seat engine.Seat
	// Chances gives each unfired square's chance of holding a ship, if every
	// legal layout is equally likely.
	Chances [battleship.Squares]float64
	Shots   []ShotReview
}

// ShotReview compares a shot with the best that could have been chosen. In a
// salvo, the nth best shot is compared with the nth best square.
type ShotReview struct {
	Hit        bool
	Chance     float64
	Best       battleship.Square
	BestChance float64
}

// ReviewVolley judges a volley fired at a sea, as that sea was before it. If
// the rules are unplayable, a shot is off the sea or there are more shots than
// open squares, the review holds only the seat.
func ReviewVolley(rules battleship.Rules, before battleship.Sea, volley battleship.Volley) Review {
	if !playable(rules) {
		return Review{Seat: volley.Seat}
	}
	k := newKnowledge(rules, before)
	offSea := func(shot battleship.Shot) bool { return max(shot.Square.Row(), shot.Square.Col()) >= rules.Side() }
	if len(volley.Shots) > k.open.Len() || slices.ContainsFunc(volley.Shots, offSea) {
		return Review{Seat: volley.Seat}
	}
	chances := k.chances(engine.Seed(0).Rand()) // fixed, so that a review always reads the same
	review := Review{Seat: volley.Seat, Chances: *chances, Shots: make([]ShotReview, len(volley.Shots))}

	byChance := func(a, b int) int { return cmp.Compare(chances[b], chances[a]) }
	best := slices.SortedStableFunc(k.open.All(), byChance)
	var chosen []int
	for _, shot := range volley.Shots {
		chosen = append(chosen, int(shot.Square))
	}
	slices.SortStableFunc(chosen, byChance)
	for i, shot := range volley.Shots {
		alternative := best[slices.Index(chosen, int(shot.Square))]
		review.Shots[i] = ShotReview{
			Hit: shot.Result != battleship.Miss, Chance: chances[shot.Square],
			Best: battleship.Square(alternative), BestChance: chances[alternative],
		}
	}
	return review
}

// Verdict separates a player's aim from their luck.
type Verdict struct {
	Aim  float64 // the chances chosen over the best chances, each summed
	Luck float64 // hits, less the chances chosen
}

// Judge returns the verdict on one seat's volleys among reviews.
func Judge(reviews []Review, seat engine.Seat) Verdict {
	var hits, chosen, best float64
	for i := range reviews {
		if reviews[i].Seat != seat {
			continue
		}
		for _, shot := range reviews[i].Shots {
			chosen, best = chosen+shot.Chance, best+shot.BestChance
			if shot.Hit {
				hits++
			}
		}
	}
	if best == 0 {
		return Verdict{}
	}
	return Verdict{Aim: chosen / best, Luck: hits - chosen}
}

// chances samples whole layouts. Hard's own odds are quicker, but they let
// ships overlap, and the review would report that error as luck.
func (k *knowledge) chances(rng *rand.Rand) *ratings {
	chances, total := new(ratings), 0.0
	k.explainHits(reviewSamples, rng, func(x *hitExplanation) {
		var hitShips grid.Set
		for _, spot := range x.hitShips {
			hitShips = hitShips.Or(spot.Hull)
		}
		for range x.budget {
			hulls, layouts := x.draw(k.mayTouch, rng)
			weight := x.weight * layouts / float64(x.budget)
			chances.add(hulls.Or(hitShips).And(k.open), weight)
			total += weight
		}
	})
	for square := range chances {
		if total > 0 {
			chances[square] /= total
		}
	}
	return chances
}

// draw lays the ships not yet hit at random, longest first, and returns their
// squares and the number of layouts that the draw stands for.
func (x *hitExplanation) draw(mayTouch bool, rng *rand.Rand) (hulls grid.Set, layouts float64) {
	free, layouts := x.free, 1.0
	for length := grid.MaxLength; length > 0; length-- {
		for range x.unhit[length] {
			heads, down := free.Heads(length)
			spots := heads.Len() + down.Len()
			if spots == 0 {
				return grid.Set{}, 0
			}
			n := rng.IntN(spots)
			vertical := n >= heads.Len()
			if vertical {
				n, heads = n-heads.Len(), down
			}
			spot := grid.Find(length, heads.Nth(n), vertical)
			hulls, free, layouts = hulls.Or(spot.Hull), free.Minus(spot.Claim(mayTouch)), layouts*float64(spots)
		}
	}
	return hulls, layouts
}
