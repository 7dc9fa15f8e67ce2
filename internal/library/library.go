// Package library declares what is kept for a player: games, invites, settings
// and practice. Package store keeps them in files, and package club in its database.
package library

import (
	"iter"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
)

// GameID names a saved game in a Library.
type GameID string

// SavedGame is a game in a Library.
type SavedGame struct {
	ID GameID
	record.Summary
}

// Invite is what is needed to reconnect a game's other player. It is kept apart from
// the record, which may be shared: where a hosted game listens and the code that lets
// its guest in, or a bot's command.
type Invite struct {
	Listen string `json:"listen"`
	Code   string `json:"code"`
	Bot    string `json:"bot,omitempty"`
}

// Library stores a player's games, invites, settings and practice. The methods that save or release return
// at once, and take effect in the order of their calls. Trouble and Notices never
// wait either. The others may wait for a disk.
//
// The contract test in package club checks both implementations.
type Library interface {
	Summaries

	// Save starts a new game's record if it is given no id. The game is locked
	// for this program until Release.
	Save(id GameID, game record.Record) GameID
	Release(id GameID)
	Read(id GameID) (record.Record, error)
	// Claim reads a game, and locks it for this program until Release.
	Claim(id GameID) (record.Record, error)
	Delete(id GameID) error

	SaveInvite(id GameID, invite Invite)
	// Invite returns the zero Invite if the game has none.
	Invite(id GameID) (Invite, error)
	SaveSettings(settings Settings)
	// AwaitSettings waits for the latest SaveSettings, and says why it was not written.
	AwaitSettings() error

	// Await waits until a game's latest save is written. An error refuses the move, which is
	// then never written. Files give none: if the disk fails or hangs, Trouble says so and play goes on.
	Await(id GameID) error
	// Trouble says why saving fails, or returns nil while it works. The channel
	// is closed when that changes.
	Trouble() (<-chan struct{}, error)
	// Notices returns what the player has not been told yet, in full sentences.
	Notices() []string

	// Reserve locks an id for this program until Release, so that two programs
	// cannot both begin a game under it. It reports whether the id has a game already.
	Reserve(id GameID) (used bool, err error)
	// DailyFleet returns the fleet of a date's daily sea.
	DailyFleet(date daily.Date) battleship.Fleet

	// Practice returns how far a person has come with their practice, or nil.
	Practice(name string) ([]byte, error)
	// ChangePractice replaces that with what change makes of it, unless change
	// fails. No other window or program changes it in between.
	ChangePractice(name string, change func(old []byte) ([]byte, error)) error
}

// RecentGames is how many games Recent returns before its first gap.
const RecentGames = 10

// Summaries is the part of a Library that any screen may have, since it reads no
// record. A summary has no fleet until its game is over.
type Summaries interface {
	Cache
	// Latest returns the unfinished game played last, unless another program has it.
	Latest() (SavedGame, bool)
	// List returns the games, newest first, and what is wrong with other files.
	List() ([]SavedGame, []error)
	// Recent is List at a cost that does not follow the size of the library. It begins with the latest RecentGames,
	// and then has gaps. It always has as many finished games, any unfinished daily sea, and the attempts since a date.
	Recent(since daily.Date) ([]SavedGame, []error)
	// Finished yields the finished games, newest first. A large library may leave out the oldest.
	Finished() iter.Seq[SavedGame]
	// HasOneOwner reports whether all the games are one person's, whatever name
	// they played under. That is so in a club; a folder may be shared by a family.
	HasOneOwner() bool
}

// Cache keeps results that can be worked out again, and so reports no failure.
type Cache interface {
	// Cached returns what was kept under a key, or nil if it is missing or damaged.
	Cached(key string) []byte
	KeepCached(key string, data []byte)
}
