package library

import (
	"errors"

	"example.com/warroom/engine/record"
)

// None is the Library of an app that saves nothing.
var None = Whole(none{})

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
