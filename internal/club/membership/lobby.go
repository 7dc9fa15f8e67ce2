package membership

import (
	"fmt"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/words"
)

// GameNumber names a challenge, and the game that it becomes.
type GameNumber int64

// Lobby is what a member's home shows. Its slices may be shared, and are only for reading.
type Lobby struct {
	Club string
	You  Standing
	Now  time.Time // the server's time, which the deadlines are measured by

	YourMove   []Game // need the member's fleet or shot, the nearest deadline first
	Challenges []Game // to this member, and then the open ones of others
	Sent       []Game // the member's own challenges
	Waiting    []Game // the member's games that need the other player
	Watch      []Game // some of the others' battles, the latest move first

	Away    []News     // what concerns the member and is unread, latest first
	News    []News     // the latest, without challenges and what came of them
	Leaders []Standing // the first three on the ladder

	ChallengeCount int // how many the member could accept; Challenges may list fewer

	Here      []string // some of the other members who are connected
	HereCount int      // all of them

	Tournament TournamentSummary // of the latest; zero if there has been none, or it was cancelled
}

// TournamentSummary is how a league or a cup stands.
type TournamentSummary struct {
	Name, Format string
	Finished     bool
	Leader       string   // the winner once it is finished; "" if there is nobody to name
	StillIn      []string // of a cup
}

// Game is a challenge or an unfinished game. It tells nothing of shots fired ahead.
type Game struct {
	ID GameNumber
	// Players is the challenger and then the other, who is "" in an open challenge.
	Players  [2]string
	Rules    battleship.Rules
	Placing  bool      // a fleet is still to be confirmed
	Volleys  int       // how many have been fired, not counting shots fired ahead
	Deadline time.Time // when it is lost or lapses
	Unrated  bool      // it is already certain that the game will not be rated

	Tournament string // the title of the league or cup that it is part of, or ""
}

// Stakes is what a game means in the club. Each array is by seat.
type Stakes struct {
	Deadline time.Time
	Patience time.Duration // how long a player has for a move
	Needed   bool          // the game waits for this member
	Score    engine.Score  // of all the pair's games, with this one if it is over

	InTournament bool

	Unrated       string // why, in words, or "" if it is rated or may yet be
	Rated         bool   // it is over, and has changed the ratings
	Before, After [2]float64
}

// Warning tells the member's time left once it is short, and when that will change, if it will.
func (s Stakes) Warning(now time.Time) (text string, until time.Time) {
	if !s.Needed {
		return "", time.Time{}
	}
	if due := s.Deadline.Add(-s.Patience / 4); now.Before(due) {
		return "", due
	}
	text, until = words.TimeLeft(s.Deadline, now)
	return "You have " + text + ".", until
}

// RatingNews says what a finished game did to the ratings, or why it is unrated.
func (s Stakes) RatingNews(own engine.Seat, you, other string) string {
	if s.Rated {
		return fmt.Sprintf("%s %.0f → %.0f · %s %.0f → %.0f.",
			you, s.Before[own], s.After[own], other, s.Before[own.Other()], s.After[own.Other()])
	}
	if s.Unrated != "" {
		return "Unrated: " + s.Unrated + "."
	}
	return ""
}

// Opponent returns the player who is not the named one, or "" in their open challenge.
func (g Game) Opponent(name string) string {
	if g.Players[0] == name {
		return g.Players[1]
	}
	return g.Players[0]
}

// Standing is a member's place on the ladder.
type Standing struct {
	Name      string  `json:"name"`
	Rating    float64 `json:"rating"`
	Deviation float64 `json:"deviation"`
	Games     int     `json:"games"`
	Wins      int     `json:"wins"`
	// Provisional says that the member has played too little, or too long ago, to be ranked.
	Provisional bool `json:"provisional"`
}

// DailyScore is one member's finished attempt at the club's daily sea.
type DailyScore struct {
	Name  string
	Shots int
}

// Key is one of a member's SSH keys.
type Key struct {
	Fingerprint string
	Added       time.Time
	InUse       bool // by this visit
}

// When says when a key was added, or that it is the visit's own.
func (k Key) When() string {
	if k.InUse {
		return "this one"
	}
	return k.Added.Format(time.DateOnly)
}

// NewsID numbers the items of news, in the order in which they happened.
type NewsID int64

// NewsKind says what an item of news is about.
type NewsKind string

// The kinds of news.
const (
	ResultNews     NewsKind = "result"
	ChallengeNews  NewsKind = "challenge"
	DeclineNews    NewsKind = "decline"
	LapseNews      NewsKind = "lapse"
	MemberNews     NewsKind = "member"
	RenameNews     NewsKind = "rename"
	DailyNews      NewsKind = "daily"
	TournamentNews NewsKind = "tournament"
	OwnerNews      NewsKind = "owner"
	ReminderNews   NewsKind = "reminder" // only for the webhook
)

// News is one thing that has happened in a club. It tells nothing of shots fired ahead.
type News struct {
	ID     NewsID     `json:"-"`
	At     time.Time  `json:"at"`
	Kind   NewsKind   `json:"kind"`
	Game   GameNumber `json:"game,omitempty"`
	Text   string     `json:"text"`
	Detail string     `json:"-"` // the part of the text that names a tournament or a date
	Yours  bool       `json:"yours"`
	Unread bool       `json:"unread"`
}
