package ai

import "example.com/warroom/engine/battleship"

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
	habits := [2]*Habits{hiding[0].habits(side), hiding[1].habits(side)}
	var analysis Analysis
	var seas [2]battleship.Sea
	var shots [2]int
	for _, volley := range game.Volleys {
		owner, verdict := volley.Seat.Other(), &analysis.Verdicts[volley.Seat]
		position := study(game.Rules, seas[owner], habits[owner], studyWork)
		squares := make([]battleship.Square, len(volley.Shots))
		for i, shot := range volley.Shots {
			squares[i], seas[owner] = shot.Square, seas[owner].After(shot, game.Rules)
		}
		assessments := position.Assess(squares)
		for _, a := range assessments {
			verdict.Aim += a.Aim
			verdict.Luck -= a.Chance
		}
		verdict.Luck += float64(volley.Hits())
		shots[volley.Seat] += len(squares)
		analysis.Positions = append(analysis.Positions, position)
		analysis.Shots = append(analysis.Shots, assessments)
	}
	for seat, fired := range shots {
		analysis.Verdicts[seat].Aim /= float64(max(fired, 1))
	}
	return analysis
}
