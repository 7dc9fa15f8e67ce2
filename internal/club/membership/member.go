// Package membership declares what one member can see and do in a club. The
// screens and the club both import it, so that neither needs the other.
package membership

import (
	"context"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/tournament"
)

// Member is one visit to a club. An app that is given one has the lobby as its
// home. The library holds the member's settings, their games against the
// computer, War and the daily sea, and their finished games with other members.
//
// Methods may wait for the database unless they say otherwise, and their errors
// are in words for the member.
type Member interface {
	library.Library
	Identity
	Games

	// StartCommand returns what the ssh command asked for. It does not wait.
	StartCommand() StartCommand
	// Calls returns a channel that receives a value when a game or a challenge starts to
	// wait for the member. Notices then says which.
	Calls() <-chan struct{}
	// Changes returns a channel that receives a value whenever the lobby may have changed, until ctx ends.
	Changes(ctx context.Context) <-chan struct{}

	Lobby() (Lobby, error)
	// News returns the latest items, and the member's unread ones, latest first.
	News() ([]News, error)
	// MarkRead marks the member's own items as read, up to one.
	MarkRead(upTo NewsID) error
	// Tournament returns a league or a cup, and the member's seed in it or zero.
	Tournament(which tournament.Title) (tournament.Tournament, tournament.Seed, error)
	// Withdraw gives up the member's remaining games in the running one.
	Withdraw() error
	// Ladder lists the members who have finished a rated game, best first, and the provisional last.
	Ladder() ([]Standing, error)
	// DailyBoard lists the finished attempts at a date's sea, fewest shots first.
	DailyBoard(date daily.Date) ([]DailyScore, error)
	// DailyRecord returns a member's attempt, unless the reader can still make or finish their own.
	DailyRecord(date daily.Date, name string) (record.Record, error)
}

// AlreadyJoined is for a member who is asked for a name because ssh offered another key before theirs.
const AlreadyJoined = "Already a member? Connect without the code, or with ssh -o IdentitiesOnly=yes -i YOUR_KEY."

// Identity is a member's name and keys.
type Identity interface {
	// Name returns the member's name, and false with a name to offer if this key
	// has not joined yet. It does not wait.
	Name() (name string, joined bool)
	// SetName joins the club under a name, or changes the member's.
	SetName(name string) error
	Keys() ([]Key, error)
	// RemoveKey refuses the key of this visit.
	RemoveKey(fingerprint string) error
	// Link returns the ssh line that adds another key, once, within ten minutes.
	Link() (string, error)
}

// Games is the challenges and the games between members.
type Games interface {
	// Opponents lists the other members by name, with those who are here first.
	Opponents() ([]Opponent, error)
	// Profile returns what a member's card shows.
	Profile(name string) (Profile, error)
	// Challenge challenges a member, or anybody if the name is "".
	Challenge(name string, rules battleship.Rules) (GameNumber, error)
	// Play returns the unfinished game with a member, or else accepts their
	// challenge, or else challenges them under the rules.
	Play(name string, rules battleship.Rules) (GameNumber, error)
	Accept(id GameNumber) error
	// Cancel declines a challenge to this member, or withdraws one of theirs.
	Cancel(id GameNumber) error
	// Sit takes the member's own seat in a game or in their challenge, until ctx ends.
	Sit(ctx context.Context, id GameNumber) (*table.Occupant, error)
	// Stakes returns what a game means in the club, as it stands now.
	Stakes(id GameNumber) (Stakes, error)
	// UsedFleets returns the fleets that the member has confirmed in their latest games with others, finished or not.
	UsedFleets() []battleship.Fleet
	// Next returns the game that needs the member soonest, but for the one that they have just left.
	Next(after GameNumber) (GameNumber, error)
	// Record returns a finished game between any two members.
	Record(id GameNumber) (record.Record, error)
	// GameOf returns the battle in which a member has moved last.
	GameOf(name string) (GameNumber, error)
	// Watch subscribes to a battle, until ctx ends.
	Watch(ctx context.Context, id GameNumber) (*table.Subscription, error)
}

// StartCommand is what a member asked for after ssh HOST. The zero value opens the lobby.
type StartCommand struct {
	Play  string // a member's name, or a level's
	Watch string
	Daily bool
	Next  bool // the game that needs the member soonest
}
