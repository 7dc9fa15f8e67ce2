package apptest

import (
	"fmt"
	"iter"
	"slices"
	"sync"
	"testing"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/model/screen"
)

// Library keeps games in memory, encoded as they would be on disk.
type Library struct {
	library.Library // None, for what the tests do not need

	t        testing.TB
	Files    map[library.GameID][]byte
	Order    []library.GameID // newest first
	Held     map[library.GameID]bool
	Settings library.Settings
	Damaged  []error
	trouble  error
	changed  chan struct{}
	Untold   []string // what Notices will return
	Saves    int
	Refusal  error // what Await returns
	Invites  map[library.GameID]library.Invite
	practice map[string][]byte
}

// NewLibrary returns an empty library.
func NewLibrary(t testing.TB) *Library {
	return &Library{
		Library:  library.None,
		t:        t,
		Files:    map[library.GameID][]byte{},
		Held:     map[library.GameID]bool{},
		Invites:  map[library.GameID]library.Invite{},
		changed:  make(chan struct{}),
		practice: map[string][]byte{},
	}
}

// Use is a tweak that starts the app as a later run on the same disk would.
func (l *Library) Use(c *screen.Config) { c.Library, c.Settings = l, l.Settings }

// Save implements library.Library.
func (l *Library) Save(id library.GameID, game record.Record) library.GameID {
	if l.Saves++; id == "" {
		id = library.GameID(fmt.Sprint("game", l.Saves))
	} else if !l.Held[id] {
		l.t.Errorf("%s was saved after it was released", id)
	}
	data, err := game.Encode()
	if err != nil {
		l.t.Error(err)
	}
	l.Files[id], l.Held[id] = data, true
	l.Order = slices.Insert(slices.DeleteFunc(l.Order, func(other library.GameID) bool { return other == id }), 0, id)
	return id
}

// Await implements library.Library.
func (l *Library) Await(library.GameID) error { return l.Refusal }

// Release implements library.Library.
func (l *Library) Release(id library.GameID) { delete(l.Held, id) }

// SaveSettings implements library.Library.
func (l *Library) SaveSettings(settings library.Settings) { l.Settings = settings }

// Trouble implements library.Library.
func (l *Library) Trouble() (<-chan struct{}, error) { return l.changed, l.trouble }

// SaveInvite implements library.Library.
func (l *Library) SaveInvite(id library.GameID, invite library.Invite) { l.Invites[id] = invite }

// Invite implements library.Library.
func (l *Library) Invite(id library.GameID) (library.Invite, error) { return l.Invites[id], nil }

// Fail sets why saving fails, or with nil ends the trouble.
func (l *Library) Fail(err error) {
	close(l.changed)
	l.trouble, l.changed = err, make(chan struct{})
}

// Latest implements library.Library.
func (l *Library) Latest() (library.SavedGame, bool) {
	games, _ := l.List()
	if i := slices.IndexFunc(games, func(game library.SavedGame) bool { return !game.Outcome.Over() }); i >= 0 {
		return games[i], true
	}
	return library.SavedGame{}, false
}

// List implements library.Library.
func (l *Library) List() (games []library.SavedGame, damaged []error) {
	for _, id := range l.Order {
		_, summary, err := record.Decode(l.Files[id])
		if err != nil {
			l.t.Errorf("%s: %v", id, err)
		}
		games = append(games, library.SavedGame{ID: id, Summary: summary})
	}
	return games, l.Damaged
}

// Read implements library.Library.
func (l *Library) Read(id library.GameID) (record.Record, error) {
	game, _, err := record.Decode(l.Files[id])
	return game, err
}

// Claim implements library.Library.
func (l *Library) Claim(id library.GameID) (record.Record, error) {
	if l.Held[id] {
		return record.Record{}, fmt.Errorf("%s is open elsewhere", id)
	}
	l.Held[id] = true
	return l.Read(id)
}

// Delete implements library.Library.
func (l *Library) Delete(id library.GameID) error {
	l.Order = slices.DeleteFunc(l.Order, func(other library.GameID) bool { return other == id })
	return nil
}

// cache is shared by every Library, so that a game is judged once however many tests play it.
var cache sync.Map

// Cached implements library.Cache.
func (*Library) Cached(key string) []byte {
	kept, _ := cache.Load(key)
	data, _ := kept.([]byte)
	return data
}

// KeepCached implements library.Cache.
func (*Library) KeepCached(key string, data []byte) { cache.Store(key, data) }

// Practice implements library.Library.
func (l *Library) Practice(name string) ([]byte, error) { return l.practice[name], nil }

// ChangePractice implements library.Library.
func (l *Library) ChangePractice(name string, change func([]byte) ([]byte, error)) error {
	data, err := change(l.practice[name])
	if err == nil {
		l.practice[name] = data
	}
	return err
}

// Finished implements library.Library.
func (l *Library) Finished() iter.Seq[library.SavedGame] {
	games, _ := l.List()
	return slices.Values(slices.DeleteFunc(games, func(game library.SavedGame) bool { return !game.Outcome.Over() }))
}

// Reserve implements library.Library.
func (l *Library) Reserve(id library.GameID) (used bool, err error) {
	if used = slices.Contains(l.Order, id); !used {
		l.Held[id] = true
	}
	return used, nil
}

// Crash frees every game without a last save, as kill -9 does.
func (l *Library) Crash() { clear(l.Held) }

// Notices implements library.Library.
func (l *Library) Notices() (notices []string) {
	notices, l.Untold = l.Untold, nil
	return notices
}

// WithHistory leaves a finished game of each kind, and an unfinished one, behind.
func WithHistory(p *Player) {
	p.ToAnnsWin().Press(". n")
	p.Click("The higher card")
	p.Press("enter e . n")
	p.Click("Against the computer")
	p.Press("enter s esc")
}

// Recent implements library.Library.
func (l *Library) Recent(daily.Date) ([]library.SavedGame, []error) { return l.List() }
