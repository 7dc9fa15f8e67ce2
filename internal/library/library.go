// Package library declares what is kept for a player: games, invites and
// settings. Package store keeps them in files. Package model exports these
// types under the same names.
package library

import (
	"errors"

	"example.com/warroom/engine/record"
)

// GameID names a saved game in a Library.
type GameID string

// SavedGame is a game in a Library.
type SavedGame struct {
	ID GameID
	record.Summary
}

// Invite is what brings a game's other player back, and so must stay out of a
// record that may be shared: where a hosted game listens and the code that lets
// its guest in, or a bot's command.
type Invite struct {
	Listen string `json:"listen"`
	Code   string `json:"code"`
	Bot    string `json:"bot,omitempty"`
}

// Library keeps games and settings. The methods that save or release take effect
// in the order of their calls. With files they return at once, and in a club
// after one commit. Those that read or delete may wait for a disk.
type Library interface {
	Summaries
	Records
	Invites
	SaveSettings(settings Settings)
	// Trouble says why saving fails, or returns nil while it works. The channel
	// is closed when that changes.
	Trouble() (<-chan struct{}, error)
}

// Summaries lists the games. A summary has no fleet until its game is over.
type Summaries interface {
	// Latest returns the unfinished game played last, unless another program has it.
	Latest() (SavedGame, bool)
	// List returns the games, newest first, and what is wrong with other files.
	List() ([]SavedGame, []error)
}

// Records keeps whole games, with both fleets.
type Records interface {
	// Save starts a new game's record if it is given no id. The game is this
	// program's own until Release.
	Save(id GameID, game record.Record) GameID
	Release(id GameID)
	Read(id GameID) (record.Record, error)
	// Claim reads a game and makes it this program's own.
	Claim(id GameID) (record.Record, error)
	Delete(id GameID) error
}

// Invites keeps the invite of each unfinished game that has one.
type Invites interface {
	SaveInvite(id GameID, invite Invite)
	// Invite returns the zero Invite if the game has none.
	Invite(id GameID) (Invite, error)
}

// None is the Library of an app that saves nothing.
var None Library = none{}

type none struct{}

var errNone = errors.New("no games are saved")

func (none) Save(id GameID, _ record.Record) GameID { return id }
func (none) Release(GameID)                         {}
func (none) SaveInvite(GameID, Invite)              {}
func (none) SaveSettings(Settings)                  {}
func (none) Trouble() (<-chan struct{}, error)      { return nil, nil }
func (none) Latest() (SavedGame, bool)              { return SavedGame{}, false }
func (none) List() ([]SavedGame, []error)           { return nil, nil }
func (none) Read(GameID) (record.Record, error)     { return record.Record{}, errNone }
func (none) Claim(GameID) (record.Record, error)    { return record.Record{}, errNone }
func (none) Delete(GameID) error                    { return errNone }
func (none) Invite(GameID) (Invite, error)          { return Invite{}, nil }
