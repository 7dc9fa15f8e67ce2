package membership

import (
	"fmt"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/tournament"
	"example.com/warroom/internal/words"
)

// Opponent is another member, who can be challenged.
type Opponent struct {
	Standing
	Here bool
}

// Profile is what a member's card shows to the member who reads it.
type Profile struct {
	Standing
	Own     bool               // it is the reader's
	Results []Result           // latest first
	Titles  []tournament.Title // the tournaments that they have won, latest first
	Score   engine.Score       // the reader's wins against them, and then theirs against the reader
	Unrated string             // why a game of the two would not be rated under any rules, or ""
}

// Result is a finished game, from the side of one of its players.
type Result struct {
	Game          GameNumber
	At            time.Time
	Opponent      string
	Won, Rated    bool
	Before, After float64 // their rating, if it is rated
}

// Latest returns the five results that a card lists. The smallest window holds them all.
func (p Profile) Latest() []Result { return p.Results[:min(len(p.Results), 5)] }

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

// Sentences sums up a member for their card.
func (p Profile) Sentences() []string {
	_, rating := words.Standing(0, p.Rating, p.Provisional)
	sentences := []string{fmt.Sprintf("%s · %s · won %d of %d", p.Name, rating, p.Wins, p.Games)}
	if !p.Own {
		sentences = append(sentences, fmt.Sprintf("Head to head: you %d, %s %d", p.Score[0], p.Name, p.Score[1]))
	}
	return sentences
}

// Words says who won, and what that did to the rating.
func (r Result) Words() (outcome, change string) {
	outcome, change = "Lost to ", "unrated"
	if r.Won {
		outcome = "Beat "
	}
	if r.Rated {
		change = fmt.Sprintf("%.0f → %.0f", r.Before, r.After)
	}
	return outcome + r.Opponent, change
}
