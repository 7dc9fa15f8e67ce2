package config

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

// Library keeps games and settings.
type Library interface {
	// Save and the methods grouped with it return at once, and take effect in
	// the order of their calls. Given no id, Save starts a new game's record.
	// The game is this program's own until Release.
	Save(id GameID, game record.Record) GameID
	Release(id GameID)
	SaveInvite(id GameID, invite Invite)
	SaveSettings(settings Settings)
	// Trouble says why saving fails, or returns nil while it works. The channel
	// is closed when that changes.
	Trouble() (<-chan struct{}, error)

	// Latest and the methods grouped with it may wait for a disk. It returns
	// the unfinished game played last, unless another program has it.
	Latest() (SavedGame, bool)
	// List returns the games, newest first, and what is wrong with other files.
	List() ([]SavedGame, []error)
	Read(id GameID) (record.Record, error)
	// Claim reads a game and makes it this program's own.
	Claim(id GameID) (record.Record, error)
	Delete(id GameID) error
	// Invite returns the zero Invite if the game has none.
	Invite(id GameID) (Invite, error)
}

// noLibrary is the Library of an app that saves nothing.
type noLibrary struct{}

var errNoLibrary = errors.New("no games are saved")

func (noLibrary) Save(id GameID, _ record.Record) GameID { return id }
func (noLibrary) Release(GameID)                         {}
func (noLibrary) SaveInvite(GameID, Invite)              {}
func (noLibrary) SaveSettings(Settings)                  {}
func (noLibrary) Trouble() (<-chan struct{}, error)      { return nil, nil }
func (noLibrary) Latest() (SavedGame, bool)              { return SavedGame{}, false }
func (noLibrary) List() ([]SavedGame, []error)           { return nil, nil }
func (noLibrary) Read(GameID) (record.Record, error)     { return record.Record{}, errNoLibrary }
func (noLibrary) Claim(GameID) (record.Record, error)    { return record.Record{}, errNoLibrary }
func (noLibrary) Delete(GameID) error                    { return errNoLibrary }
func (noLibrary) Invite(GameID) (Invite, error)          { return Invite{}, nil }
