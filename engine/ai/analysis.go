package ai

import (
	"iter"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

// Analysis judges every shot of a game by what its shooter knew.
type Analysis struct {
	Positions []*Position    // by volley, as it was before the volley
	Shots     [][]Assessment // by volley
	// Verdicts holds, by shooter, the mean aim of the shots, and the hits less
	// the chances chosen. A seat that never fired has the zero verdict.
	Verdicts [2]Verdict
}

// Analyse judges the volleys of a game, whether or not it is over. Hiding is
// by the owner of the fleet.
func Analyse(game battleship.Public, hiding [2]Hiding) Analysis {
	side := game.Rules.Side()
	theories := [2][]*theory{hiding[0].theories(side), hiding[1].theories(side)}
	var analysis Analysis
	var shots [2]int
	for sea, volley := range volleysWithSeas(game) {
		verdict := &analysis.Verdicts[volley.Seat]
		position := study(game.Rules, sea, theories[volley.Seat.Other()], studyWork)
		assessments := position.Assess(squaresOf(volley))
		for _, a := range assessments {
			verdict.Aim += a.Aim
			verdict.Luck -= a.Chance
		}
		verdict.Luck += float64(volley.Hits())
		shots[volley.Seat] += len(assessments)
		analysis.Positions = append(analysis.Positions, position)
		analysis.Shots = append(analysis.Shots, assessments)
	}
	for seat, fired := range shots {
		analysis.Verdicts[seat].Aim /= float64(max(fired, 1))
	}
	return analysis
}

// volleysWithSeas yields each volley with the sea as it was before it.
func volleysWithSeas(game battleship.Public) iter.Seq2[battleship.Sea, battleship.Volley] {
	return func(yield func(battleship.Sea, battleship.Volley) bool) {
		var seas [2]battleship.Sea
		for _, volley := range game.Volleys {
			if volley.Seat > engine.Two {
				return
			}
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

func squaresOf(volley battleship.Volley) []battleship.Square {
	squares := make([]battleship.Square, len(volley.Shots))
	for i, shot := range volley.Shots {
		squares[i] = shot.Square
	}
	return squares
}
