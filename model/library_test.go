package model

import (
	"fmt"
	"slices"
	"testing"

	"example.com/warroom/engine/record"
)

// fakeLibrary keeps games in memory, encoded as they would be on disk.
type fakeLibrary struct {
	t        testing.TB
	files    map[GameID][]byte
	order    []GameID // newest first
	held     map[GameID]bool
	settings Settings
	damaged  []error
	trouble  error
	changed  chan struct{}
	notices  []string
	saves    int
	invites  map[GameID]Invite
}

func newFakeLibrary(t testing.TB) *fakeLibrary {
	return &fakeLibrary{t: t, files: map[GameID][]byte{}, held: map[GameID]bool{}, invites: map[GameID]Invite{}, changed: make(chan struct{})}
}

// use is a tweak that starts the app as a later run on the same disk would.
func (l *fakeLibrary) use(c *Config) { c.Library, c.Settings = l, l.settings }

func (l *fakeLibrary) Save(id GameID, game record.Record) GameID {
	if l.saves++; id == "" {
		id = GameID(fmt.Sprint("game", l.saves))
	} else if !l.held[id] {
		l.t.Errorf("%s was saved after it was released", id)
	}
	data, err := game.Encode()
	if err != nil {
		l.t.Error(err)
	}
	l.files[id], l.held[id] = data, true
	l.order = slices.Insert(slices.DeleteFunc(l.order, func(other GameID) bool { return other == id }), 0, id)
	return id
}

func (l *fakeLibrary) Release(id GameID)                 { delete(l.held, id) }
func (l *fakeLibrary) SaveSettings(settings Settings)    { l.settings = settings }
func (l *fakeLibrary) Trouble() (<-chan struct{}, error) { return l.changed, l.trouble }

func (l *fakeLibrary) SaveInvite(id GameID, invite Invite) { l.invites[id] = invite }
func (l *fakeLibrary) Invite(id GameID) (Invite, error)    { return l.invites[id], nil }

func (l *fakeLibrary) fail(err error) {
	close(l.changed)
	l.trouble, l.changed = err, make(chan struct{})
}

func (l *fakeLibrary) Latest() (SavedGame, bool) {
	games, _ := l.List()
	if i := slices.IndexFunc(games, func(game SavedGame) bool { return !game.Outcome.Over() }); i >= 0 {
		return games[i], true
	}
	return SavedGame{}, false
}

func (l *fakeLibrary) List() (games []SavedGame, damaged []error) {
	for _, id := range l.order {
		_, summary, err := record.Decode(l.files[id])
		if err != nil {
			l.t.Errorf("%s: %v", id, err)
		}
		games = append(games, SavedGame{ID: id, Summary: summary})
	}
	return games, l.damaged
}

func (l *fakeLibrary) Read(id GameID) (record.Record, error) {
	game, _, err := record.Decode(l.files[id])
	return game, err
}

func (l *fakeLibrary) Claim(id GameID) (record.Record, error) {
	if l.held[id] {
		return record.Record{}, fmt.Errorf("%s is open elsewhere", id)
	}
	l.held[id] = true
	return l.Read(id)
}

func (l *fakeLibrary) Delete(id GameID) error {
	l.order = slices.DeleteFunc(l.order, func(other GameID) bool { return other == id })
	return nil
}

// crash frees every game without a last save, as kill -9 does.
func (l *fakeLibrary) crash() { clear(l.held) }

func (l *fakeLibrary) Notices() (notices []string) {
	notices, l.notices = l.notices, nil
	return notices
}
