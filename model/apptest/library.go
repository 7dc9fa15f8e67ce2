package apptest

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"example.com/warroom/engine/record"
	"example.com/warroom/model"
)

// Library keeps games in memory, encoded as they would be on disk. It stands
// for a caller's own library, so the app wraps it with library.Whole.
type Library struct {
	t        testing.TB
	Files    map[model.GameID][]byte
	Order    []model.GameID // newest first
	Held     map[model.GameID]bool
	Settings model.Settings
	Damaged  []error
	trouble  error
	changed  chan struct{}
	Untold   []string // what Notices will return
	Saves    int
	Invites  map[model.GameID]model.Invite
	practice map[string][]byte
}

// NewLibrary returns an empty library.
func NewLibrary(t testing.TB) *Library {
	return &Library{
		t:        t,
		Files:    map[model.GameID][]byte{},
		Held:     map[model.GameID]bool{},
		Invites:  map[model.GameID]model.Invite{},
		changed:  make(chan struct{}),
		practice: map[string][]byte{},
	}
}

// Use is a tweak that starts the app as a later run on the same disk would.
func (l *Library) Use(c *model.Config) { c.Library, c.Settings = l, l.Settings }

// Save implements model.Library.
func (l *Library) Save(id model.GameID, game record.Record) model.GameID {
	if l.Saves++; id == "" {
		id = model.GameID(fmt.Sprint("game", l.Saves))
	} else if !l.Held[id] {
		l.t.Errorf("%s was saved after it was released", id)
	}
	data, err := game.Encode()
	if err != nil {
		l.t.Error(err)
	}
	l.Files[id], l.Held[id] = data, true
	l.Order = slices.Insert(slices.DeleteFunc(l.Order, func(other model.GameID) bool { return other == id }), 0, id)
	return id
}

// Release implements model.Library.
func (l *Library) Release(id model.GameID) { delete(l.Held, id) }

// SaveSettings implements model.Library.
func (l *Library) SaveSettings(settings model.Settings) { l.Settings = settings }

// Trouble implements model.Library.
func (l *Library) Trouble() (<-chan struct{}, error) { return l.changed, l.trouble }

// SaveInvite implements model.Library.
func (l *Library) SaveInvite(id model.GameID, invite model.Invite) { l.Invites[id] = invite }

// Invite implements model.Library.
func (l *Library) Invite(id model.GameID) (model.Invite, error) { return l.Invites[id], nil }

// Fail sets why saving fails, or with nil ends the trouble.
func (l *Library) Fail(err error) {
	close(l.changed)
	l.trouble, l.changed = err, make(chan struct{})
}

// Latest implements model.Library.
func (l *Library) Latest() (model.SavedGame, bool) {
	games, _ := l.List()
	if i := slices.IndexFunc(games, func(game model.SavedGame) bool { return !game.Outcome.Over() }); i >= 0 {
		return games[i], true
	}
	return model.SavedGame{}, false
}

// List implements model.Library.
func (l *Library) List() (games []model.SavedGame, damaged []error) {
	for _, id := range l.Order {
		_, summary, err := record.Decode(l.Files[id])
		if err != nil {
			l.t.Errorf("%s: %v", id, err)
		}
		games = append(games, model.SavedGame{ID: id, Summary: summary})
	}
	return games, l.Damaged
}

// Read implements model.Library.
func (l *Library) Read(id model.GameID) (record.Record, error) {
	game, _, err := record.Decode(l.Files[id])
	return game, err
}

// Claim implements model.Library.
func (l *Library) Claim(id model.GameID) (record.Record, error) {
	if l.Held[id] {
		return record.Record{}, fmt.Errorf("%s is open elsewhere", id)
	}
	l.Held[id] = true
	return l.Read(id)
}

// Delete implements model.Library.
func (l *Library) Delete(id model.GameID) error {
	l.Order = slices.DeleteFunc(l.Order, func(other model.GameID) bool { return other == id })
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

// KeepPractice keeps what Practice returns.
func (l *Library) KeepPractice(name string, data []byte) error {
	l.practice[name] = data
	return nil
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
