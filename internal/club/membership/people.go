package membership

import (
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
)

// Opponent is another member, who can be challenged.
type Opponent struct {
	Standing
	Here bool
}

// Profile is what a member's card shows to the member who reads it.
type Profile struct {
	Standing
	Own     bool         // it is the reader's
	Results []Result     // latest first
	Titles  []string     // the tournaments that they have won, latest first
	Score   engine.Score // the reader's wins against them, and then theirs against the reader
	Unrated string       // why a game of the two would not be rated under any rules, or ""
}

// Result is a finished game, from the side of one of its players.
type Result struct {
	Game          GameNumber
	At            time.Time
	Opponent      string
	Won, Rated    bool
	Before, After float64 // their rating, if it is rated
}

// UnratedNotice says why a challenge to this member would be unrated, or returns "".
func (p Profile) UnratedNotice(rules battleship.Rules) string {
	if rules.Named().Name == library.Custom {
		p.Unrated = "its rules are not a preset"
	}
	if p.Unrated == "" {
		return ""
	}
	return "This game is unrated: " + p.Unrated + "."
}
