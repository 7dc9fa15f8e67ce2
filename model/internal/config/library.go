package config

import (
	"errors"
	"iter"
	"strings"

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

// noticeLibrary is a Library that may have something to tell the player, such
// as that it has set a damaged file aside.
type noticeLibrary interface {
	// Notices returns each notice once, in full sentences. It never waits for a disk.
	Notices() []string
}

// Notices returns what the library has not yet told the player, or "".
func Notices(library Library) string {
	if library, ok := library.(noticeLibrary); ok {
		return strings.Join(library.Notices(), " ")
	}
	return ""
}

// finishedLibrary is a Library that can find its latest finished games without
// reading them all.
type finishedLibrary interface {
	Finished() iter.Seq[SavedGame]
}

// Finished yields the latest finished games, newest first. It may wait for a
// disk, and a large library may leave out its older games.
func Finished(library Library) iter.Seq[SavedGame] {
	if library, ok := library.(finishedLibrary); ok {
		return library.Finished()
	}
	return func(yield func(SavedGame) bool) {
		games, _ := library.List()
		for _, game := range games {
			if game.Outcome.Over() && !yield(game) {
				return
			}
		}
	}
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
