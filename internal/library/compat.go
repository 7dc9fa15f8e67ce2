package library

import (
	"errors"
	"iter"
	"sync"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/daily"
)

// Basic is the part of Library that was released as model.Library. Other programs
// implement it, so it can never gain a method.
type Basic interface {
	Records
	Invites
	// Latest returns the unfinished game played last, unless another program has it.
	Latest() (SavedGame, bool)
	// List returns the games, newest first, and what is wrong with other files.
	List() ([]SavedGame, []error)
	SaveSettings(settings Settings)
	// Trouble says why saving fails, or returns nil while it works. The channel
	// is closed when that changes.
	Trouble() (<-chan struct{}, error)
}

// Whole returns a caller's library as a Library, or None for nil.
func Whole(basic Basic) Library {
	if basic == nil {
		basic = none{}
	}
	if whole, ok := basic.(Library); ok {
		return whole
	}
	return wrapped{basic}
}

// wrapped uses each further method that a caller's library has, and does without the rest.
type wrapped struct{ Basic }

func (wrapped) HasOneOwner() bool { return false }

func (wrapped) DailyFleet(date daily.Date) battleship.Fleet { return daily.Fleet(date) }

func (w wrapped) Cached(key string) []byte {
	if own, ok := w.Basic.(Cache); ok {
		return own.Cached(key)
	}
	return nil
}

func (w wrapped) KeepCached(key string, data []byte) {
	if own, ok := w.Basic.(Cache); ok {
		own.KeepCached(key, data)
	}
}

func (w wrapped) Notices() []string {
	if own, ok := w.Basic.(interface{ Notices() []string }); ok {
		return own.Notices()
	}
	return nil
}

func (w wrapped) Await(id GameID) error {
	if own, ok := w.Basic.(interface{ Await(GameID) error }); ok {
		return own.Await(id)
	}
	return nil
}

// errCannotReserve means that a library chooses every id itself.
var errCannotReserve = errors.New("this library reserves no ids")

func (w wrapped) Reserve(id GameID) (used bool, err error) {
	if own, ok := w.Basic.(interface{ Reserve(GameID) (bool, error) }); ok {
		return own.Reserve(id)
	}
	return false, errCannotReserve
}

func (w wrapped) Finished() iter.Seq[SavedGame] {
	if own, ok := w.Basic.(interface{ Finished() iter.Seq[SavedGame] }); ok {
		return own.Finished()
	}
	return func(yield func(SavedGame) bool) {
		all, _ := w.List()
		for _, game := range all {
			if game.Outcome.Over() && !yield(game) {
				return
			}
		}
	}
}

type practiceKeeper interface {
	Practice(name string) ([]byte, error)
	KeepPractice(name string, data []byte) error
}

// changingPractice is shared by all wrappers, since two apps may wrap one library.
var changingPractice sync.Mutex

func (w wrapped) Practice(name string) ([]byte, error) {
	if own, ok := w.Basic.(practiceKeeper); ok {
		return own.Practice(name)
	}
	return nil, nil
}

func (w wrapped) ChangePractice(name string, change func([]byte) ([]byte, error)) error {
	own, ok := w.Basic.(practiceKeeper)
	if !ok {
		return nil
	}
	changingPractice.Lock()
	defer changingPractice.Unlock()
	data, err := own.Practice(name)
	if err != nil {
		return err
	}
	if data, err = change(data); err != nil {
		return err
	}
	return own.KeepPractice(name, data)
}
