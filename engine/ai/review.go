package ai

import (
	"iter"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

// Analysis is the review of a whole game: every shot judged by what its shooter knew.
type Analysis struct {
	Positions []*Position    // by volley, as it was before the volley
	Shots     [][]Assessment // by volley
	Verdicts  [2]Verdict     // by shooter
}

// Verdict separates a player's aim from their luck. It is zero if they never fired.
type Verdict struct {
	Aim  float64 // the mean of their shots' Assessment.Aim
	Luck float64 // their hits, less the hits to be expected from the squares chosen
}

// Analyse reviews a game, whether or not it is over, for a caller that paces
// the work or may give it up. Hiding is indexed by the owner of the fleet.
// Each volley is a step, which run must either call or refuse with an error.
func Analyse(game battleship.Public, hiding [2]Hiding, run func(step func()) error) (Analysis, error) {
	side := game.Rules.Side()
	assumptions := [2][]*spotOdds{hiding[0].assumptions(side), hiding[1].assumptions(side)}
	var review Analysis
	var sweeps [2]sweep
	for sea, volley := range volleysWithSeas(game) {
		err := run(func() {
			owner := volley.Seat.Other()
			position := newPosition(game.Rules, sea, hiding[owner], assumptions[owner], reviewWork)
			sweeps[volley.Seat].follow(position, volley)
			shots := position.Assess(volley.Squares())
			verdict := &review.Verdicts[volley.Seat]
			for i, shot := range shots {
				verdict.Aim, verdict.Luck = verdict.Aim+shot.Aim, verdict.Luck-shot.Chance
				if volley.Shots[i].Result != battleship.Miss {
					verdict.Luck++
				}
			}
			review.Positions, review.Shots = append(review.Positions, position), append(review.Shots, shots)
		})
		if err != nil {
			return Analysis{}, err
		}
	}
	for _, seat := range engine.Seats() {
		shots, _ := game.Tally(seat)
		review.Verdicts[seat].Aim /= float64(max(shots, 1))
	}
	return review, nil
}

// sweep is one player's search for new ships. It starts afresh when the shortest
// ship afloat changes, because a wider pattern need not agree with the last.
type sweep struct {
	shortest int
	misses   grid.Set
}

// follow records in a position what the sea alone cannot show: which misses belong to
// the search, and which shots of its volley had to be fired.
func (s *sweep) follow(p *Position, volley battleship.Volley) {
	if shortest := p.known.shortest(); shortest != s.shortest {
		*s = sweep{shortest: shortest}
	}
	p.searched = s.misses
	for _, shot := range volley.Shots {
		switch square := int(shot.Square); {
		case shot.Result == battleship.Sunk, shot.Result == battleship.Hit && p.followsHit(square):
			p.needed = p.needed.With(square)
		case shot.Result == battleship.Miss && !p.followsHit(square):
			s.misses = s.misses.With(square)
		}
	}
}

// volleysWithSeas yields each volley with the sea as it was before it.
func volleysWithSeas(game battleship.Public) iter.Seq2[battleship.Sea, battleship.Volley] {
	return func(yield func(battleship.Sea, battleship.Volley) bool) {
		var seas [2]battleship.Sea
		for _, volley := range game.Volleys {
			sea := &seas[volley.Seat.Other()]
			if !yield(*sea, volley) {
				return
			}
			for _, shot := range volley.Shots {
				*sea = sea.After(shot, game.Rules)
			}
		}
	}
}
