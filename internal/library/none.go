package library

import (
	"errors"
	"iter"
	"slices"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
)

// None is the Library of an app that saves nothing, such as a guest's. Each method does nothing.
var None Library = none{}

type none struct{}

var errNone = errors.New("no games are saved")

func (none) Save(id GameID, _ record.Record) GameID   { return id }
func (none) AwaitSettings() error                     { return nil }
func (none) Await(GameID) error                       { return nil }
func (none) Release(GameID)                           {}
func (none) Reserve(GameID) (bool, error)             { return false, nil }
func (none) SaveInvite(GameID, Invite)                {}
func (none) SaveSettings(Settings)                    {}
func (none) Trouble() (<-chan struct{}, error)        { return nil, nil }
func (none) Notices() []string                        { return nil }
func (none) Latest() (SavedGame, bool)                { return SavedGame{}, false }
func (none) List() ([]SavedGame, []error)             { return nil, nil }
func (none) Recent(daily.Date) ([]SavedGame, []error) { return nil, nil }
func (none) Finished() iter.Seq[SavedGame]            { return slices.Values([]SavedGame{}) }
func (none) Read(GameID) (record.Record, error)       { return record.Record{}, errNone }
func (none) Claim(GameID) (record.Record, error)      { return record.Record{}, errNone }
func (none) Delete(GameID) error                      { return errNone }
func (none) Invite(GameID) (Invite, error)            { return Invite{}, nil }
func (none) HasOneOwner() bool                        { return false }
func (none) Cached(string) []byte                     { return nil }
func (none) KeepCached(string, []byte)                {}
func (none) Practice(string) ([]byte, error)          { return nil, nil }

func (none) DailyFleet(date daily.Date) battleship.Fleet { return daily.Fleet(date) }

func (none) ChangePractice(string, func([]byte) ([]byte, error)) error { return nil }
