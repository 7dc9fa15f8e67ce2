package ai

import (
	"example.com/warroom/engine/battleship"
)

// Lesson says why a shot was a mistake. Its phrases are in lower case, and of at most 50 columns.
type Lesson struct {
	Kind   string // such as "leaving a wounded ship"
	Advice string // how to avoid that kind
	Reason string // as in Assessment.Mistake
	Hint   string // the reason, without the better square
	// Squares show the reason: the hits to follow up, the little room round the shot, the pattern, or the rim.
	Squares []battleship.Square
}

// Explain returns the lesson of one shot of a volley, as Assess judged it. It is
// the zero Lesson if the shot was no mistake.
func (p *Position) Explain(a Assessment, volley []battleship.Square) Lesson {
	if p.openAmong([]battleship.Square{a.Square}).Empty() || !p.isPoor(a) {
		return Lesson{}
	}
	return p.Lapse(a, volley)
}

// Lapse is like Explain, but also has a lesson for a shot that strayed from the method at
// too small a cost to be a mistake. Such shots matter only when they are a habit.
func (p *Position) Lapse(a Assessment, volley []battleship.Square) Lesson {
	judged := p.openAmong([]battleship.Square{a.Square}).Minus(p.needed)
	if judged.Empty() || a.Aim >= fineAim {
		return Lesson{}
	}
	found := p.diagnose(a, p.openAmong(volley))
	if found.Kind == "" {
		return Lesson{}
	}
	lesson := Lesson{Kind: found.Kind, Advice: found.Advice}
	lesson.Hint, lesson.Reason = found.say(a.Square, p.lastShip)
	for square := range found.shown.Without(int(a.Square)).All() {
		lesson.Squares = append(lesson.Squares, battleship.Square(square))
	}
	return lesson
}
