package library

import (
	"iter"
	"strings"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/daily"
)

// What a Library may also be. Other programs implement Library, so it cannot
// gain methods, and each of these has a fallback.
type (
	// Cache keeps results that can be worked out again. Both methods may wait
	// for a disk, and neither reports a failure.
	Cache interface {
		// Cached returns what was kept under a key, or nil if it is missing or damaged.
		Cached(key string) []byte
		KeepCached(key string, data []byte)
	}

	// Practiser keeps how far each person has come with their practice. It may wait for a disk.
	Practiser interface {
		// Practice returns nil if nothing was kept.
		Practice(name string) ([]byte, error)
		KeepPractice(name string, data []byte) error
	}

	// Noticer has things to tell the player, such as that it has set a damaged
	// file aside. It returns each once, in full sentences, and never waits.
	Noticer interface{ Notices() []string }

	// FinishedLister finds its latest finished games without reading them all.
	FinishedLister interface{ Finished() iter.Seq[SavedGame] }

	// Reserver is shared with other programs, and can keep an id for a game that
	// has not been saved yet. It reports whether the id has a game already.
	Reserver interface {
		Reserve(id GameID) (used bool, err error)
	}

	// Awaiter writes in the background, and can wait until a game's latest save
	// is written. An error refuses the move. Files never give one: play goes on,
	// and on a slow disk the wait ends after a moment.
	Awaiter interface{ Await(id GameID) error }

	// DailyHider has daily seas of its own, in place of the public ones.
	DailyHider interface {
		DailyFleet(date daily.Date) battleship.Fleet
	}
)

// CacheOf returns the library's cache, or one that keeps nothing.
func CacheOf(games Summaries) Cache {
	if cache, ok := games.(Cache); ok {
		return cache
	}
	return none{}
}

func (none) Cached(string) []byte      { return nil }
func (none) KeepCached(string, []byte) {}

// Notices returns what the library has not yet told the player, or "".
func Notices(games Summaries) string {
	if noticer, ok := games.(Noticer); ok {
		return strings.Join(noticer.Notices(), " ")
	}
	return ""
}

// Finished yields the latest finished games, newest first. It may wait for a
// disk, and a large library may leave out its older games.
func Finished(games Summaries) iter.Seq[SavedGame] {
	if lister, ok := games.(FinishedLister); ok {
		return lister.Finished()
	}
	return func(yield func(SavedGame) bool) {
		all, _ := games.List()
		for _, game := range all {
			if game.Outcome.Over() && !yield(game) {
				return
			}
		}
	}
}
