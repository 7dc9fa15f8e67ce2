package model

import "example.com/warroom/engine/record"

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

// slot is where one game is saved.
type slot struct {
	library Library
	id      GameID // empty until the first save
	invite  Invite // of a hosted game
}

func (s *slot) save(game record.Record) {
	fresh := s.id == ""
	if s.id = s.library.Save(s.id, game); fresh {
		s.setInvite(s.invite)
	}
}

func (s *slot) setInvite(invite Invite) {
	if s.invite = invite; s.id != "" && invite != (Invite{}) {
		s.library.SaveInvite(s.id, invite)
	}
}

// release lets go of the game, and leaves the slot ready for another.
func (s *slot) release() {
	if s.id != "" {
		s.library.Release(s.id)
		s.id = ""
	}
}
