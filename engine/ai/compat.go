package ai

import (
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

// This file holds what warroom no longer uses, and keeps for programs written against a release.

// Review judges one volley, with every legal layout taken as equally likely.
type Review struct {
	Seat    engine.Seat
	Chances [battleship.Squares]float64 // as in Position
	Shots   []ShotReview
}

// ShotReview is a shot's result, with the figures of its Assessment.
type ShotReview struct {
	Hit        bool
	Chance     float64
	Best       battleship.Square
	BestChance float64

	aim float64
}

// ReviewVolley judges a volley fired at a sea, as that sea was before it, just
// as Analyse does with the zero Hiding. If the rules are unplayable, a shot is
// off the sea or there are more shots than open squares, the review holds only
// the seat.
func ReviewVolley(rules battleship.Rules, before battleship.Sea, volley battleship.Volley) Review {
	position := Study(rules, before, "")
	offSea := func(shot battleship.Shot) bool { return max(shot.Square.Row(), shot.Square.Col()) >= rules.Side() }
	if len(volley.Shots) > position.known.open.Len() || slices.ContainsFunc(volley.Shots, offSea) {
		return Review{Seat: volley.Seat}
	}
	review := Review{Seat: volley.Seat, Chances: position.Chances}
	for i, a := range position.Assess(volley.Squares()) {
		review.Shots = append(review.Shots, ShotReview{
			Hit:        volley.Shots[i].Result != battleship.Miss,
			Chance:     a.Chance,
			Best:       a.Best,
			BestChance: a.BestChance,
			aim:        a.Aim,
		})
	}
	return review
}

// Judge returns the verdict on one seat's volleys among reviews.
func Judge(reviews []Review, seat engine.Seat) Verdict {
	var totals shotTotals
	for i := range reviews {
		if reviews[i].Seat != seat {
			continue
		}
		for _, shot := range reviews[i].Shots {
			if shot.aim == 0 && shot.BestChance > 0 { // the caller built it, so only its chances are known
				shot.aim = shot.Chance / shot.BestChance
			}
			totals.add(shot.aim, shot.Chance, shot.Hit)
		}
	}
	return totals.verdict()
}

// Analyse reviews a game, whether or not it is over. Hiding is indexed by the
// owner of the fleet.
func Analyse(game battleship.Public, hiding [2]Hiding) Analysis {
	review, _ := AnalyseInSteps(game, hiding, func(step func()) error {
		step()
		return nil
	})
	return review
}
