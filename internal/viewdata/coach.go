package viewdata

import "example.com/warroom/engine/battleship"

// Lesson is what a board shows of the reason for a mistake.
type Lesson struct {
	Squares []battleship.Square // that the reason is about
	Best    []battleship.Square // the better square, once it may be shown
}

// Coaching is what the coach adds to the screens of a review.
type Coaching struct {
	Shot, Of int     // the number of the shot on show, among its shooter's
	HideBest bool    // the best square is not named, so that it can be tried
	Learned  [2]bool // each seat fired by what it had learned, and is not judged
	Practice string  // such as "2 of 5", for a position that is being practised
	Advice   string  // the one line on a game's last screen, once it is worked out
	Pupils   []Pupil // whom the verdict advises
}

// Pupil is the verdict's advice to one player. Each list holds wordings of one
// sentence, longest first, and is empty while that is being worked out.
type Pupil struct {
	Improve   string
	HowOften  []string
	Fleet     []string
	HidAFleet bool

	Caption                 string // of the board that shows the lesson
	Mastered, Praise, Trend string
}

// Message is a screen that only says something.
type Message struct{ Title, Headline, Text string }

func (Message) screen() {}

// MistakeKind is one of a player's commonest mistakes.
type MistakeKind struct {
	Name, Advice string
	PerGame      float64
}
