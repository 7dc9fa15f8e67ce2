// Package store keeps records and settings in a folder:
//
//	unfinished/  games that can be continued, one JSON file each
//	finished/    all the others
//	invites/     the address and code of each unfinished hosted game
//	settings.json
//	host_key
//	originals/   records with unknown fields, as they were before play went on
//	practice/    how far each person has come with their practice
//	cache/       results that can be worked out again
//	work/        locks, and files while they are being written
//
// Unfinished games have their own folder so that the menu can find the latest
// without opening thousands. What is in a damaged file is never changed.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
)

const (
	unfinishedDir = "unfinished"
	finishedDir   = "finished"
	originalsDir  = "originals"
	workDir       = "work"
	extension     = ".json"
	lockExtension = ".lock"
	tempExtension = ".tmp"
)

var errNoHome = errors.New("there is no home folder; set WARROOM_HOME")

// Store is a library.Library on disk. It creates nothing until there is
// something to save.
type Store struct {
	home   string // empty if there is nowhere to save
	writer *writer
	syncer *writer // syncs folders; it is separate so that no move waits for that

	mu          sync.Mutex
	locks       map[library.GameID]*flock.Flock
	unsaved     map[library.GameID]unsaved // games whose latest save failed
	seen        map[library.GameID]seenFile
	settings    library.Settings // as last read or saved by this program
	badSettings error

	swept           sync.Once
	settingsUnsaved atomic.Bool

	telling sync.Mutex // never held while waiting for the disk
	notices []string
	told    map[string]bool

	listing sync.Mutex
	known   map[library.GameID]*gameFile // from the last List
}

var _ library.Library = (*Store)(nil)

// Home returns the folder for a player's data, or "" if there is none.
func Home() string {
	if home := os.Getenv("WARROOM_HOME"); home != "" {
		return home
	}
	if _, err := os.UserHomeDir(); err != nil && os.Getenv("XDG_DATA_HOME") == "" {
		return ""
	}
	return filepath.Join(xdg.DataHome, "warroom")
}

// Open returns the store in a folder. Without one, it keeps nothing and says so.
func Open(home string) *Store {
	s := &Store{
		home:    home,
		writer:  newWriter(),
		syncer:  newWriter(),
		told:    map[string]bool{},
		locks:   map[library.GameID]*flock.Flock{},
		unsaved: map[library.GameID]unsaved{},
		seen:    map[library.GameID]seenFile{},
	}
	if home == "" {
		s.writer.disabled = errNoHome
	}
	return s
}

// Trouble implements library.Library.
func (s *Store) Trouble() (<-chan struct{}, error) { return s.writer.trouble() }

// HasOneOwner implements library.Library. Several people may play from one folder.
func (*Store) HasOneOwner() bool { return false }

// DailyFleet implements library.Library, with the public daily seas.
func (*Store) DailyFleet(date daily.Date) battleship.Fleet { return daily.Fleet(date) }

// Close finishes writing, and says if anything could not be saved.
func (s *Store) Close() error {
	err := s.writer.close()
	s.syncer.flush()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, lock := range s.locks {
		_ = lock.Unlock()
	}
	return err
}

// path returns where a game's file lies in a folder. An id that ends like a
// record is the file's whole name, as with GAME.JSON.
func (s *Store) path(dir string, id library.GameID) string {
	if namedLikeRecord(string(id)) {
		return filepath.Join(s.home, dir, string(id))
	}
	return filepath.Join(s.home, dir, string(id)+extension)
}

func namedLikeRecord(name string) bool { return strings.EqualFold(filepath.Ext(name), extension) }

// short returns a path relative to the store's folder.
func (s *Store) short(path string) string {
	if short, err := filepath.Rel(s.home, path); err == nil && short != "." {
		return short
	}
	return path
}

// fileError names a file and what is wrong with it.
func (s *Store) fileError(verb, path string, err error) error {
	return fmt.Errorf("cannot %s %s: %w", verb, s.short(path), words.WithoutPath(err))
}

// saveError puts the cause first, as the notice may have room for no more.
func (s *Store) saveError(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w (%s)", words.WithoutPath(err), s.home)
}

// absent reports whether an error only means that there is no such file yet.
func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
