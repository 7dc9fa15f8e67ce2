package coach

import (
	"fmt"
	"slices"

	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
)

// sameAim is the difference in aim below which two squares count as equally good.
const sameAim = 0.05

// Trial is a shot of a finished game, to be chosen again. In a salvo the other shots stay as they were.
type Trial struct {
	Rules  battleship.Rules
	Sea    battleship.Sea // as it was before the volley
	Volley []battleship.Square
	Shot   int
}

// TrialAt returns the trial of one shot of a game's volley.
func TrialAt(game battleship.Public, volley, shot int) Trial {
	return Trial{game.Rules, exampleAt(game, volley, shot).Sea, game.Volleys[volley].Squares(), shot}
}

// Others returns the squares of the volley, apart from the shot being tried.
func (t Trial) Others() []battleship.Square {
	return slices.Delete(slices.Clone(t.Volley), t.Shot, t.Shot+1)
}

// With returns the volley with another square in it, or says why that cannot be tried.
func (t Trial) With(square battleship.Square) ([]battleship.Square, error) {
	if err := t.Rules.CheckTarget(t.Sea, square); err != nil {
		return nil, err
	}
	if slices.Contains(t.Others(), square) {
		return nil, fmt.Errorf("%v is already in this salvo", square)
	}
	return slices.Insert(t.Others(), t.Shot, square), nil
}

// Comparison says how a try compares with the shot played and the best.
func Comparison(tried, played ai.Assessment) string {
	var verdict string
	switch gain, best := tried.Aim-played.Aim, tried.Aim >= 1-sameAim; {
	case tried.Square == played.Square && best:
		verdict = "was played, and is among the best"
	case tried.Square == played.Square:
		verdict = "is the shot played"
	case best && tried.Chance < (1-sameAim)*tried.BestChance:
		verdict = "is among the best for searching"
	case best:
		verdict = "is among the best squares"
	case gain > sameAim:
		verdict = "is better than the shot played"
	case gain < -sameAim:
		verdict = "is worse than the shot played"
	default:
		verdict = "is no better than the shot played"
	}
	return fmt.Sprintf("%v %s.", tried.Square, verdict) + whyNotPlayed(tried, played)
}

// Solution says whether a try solves a position that is practised.
func Solution(tried, played ai.Assessment) string {
	if tried.Aim >= SolvedAim {
		return "Solved." + whyNotPlayed(tried, played)
	}
	return "Not this time." + whyNotPlayed(tried, played)
}

// whyNotPlayed gives the reason against the shot played, unless the try has one of its own.
func whyNotPlayed(tried, played ai.Assessment) string {
	if tried.Mistake != "" || played.Mistake == "" {
		return ""
	}
	return fmt.Sprintf(" Why not %v: %s.", played.Square, played.Mistake)
}
