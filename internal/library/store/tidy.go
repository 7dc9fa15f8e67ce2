package store

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/gofrs/flock"

	"example.com/warroom/internal/library"
)

// sweep removes, once in a run, what killed programs have left in the work
// folder. Temporary files stay while another program is writing.
func (s *Store) sweep() {
	if s.home == "" {
		return
	}
	s.swept.Do(func() {
		work := filepath.Join(s.home, workDir)
		names, _ := readNames(work)
		removeTemps(work, names)
		for _, name := range names {
			if id, ok := strings.CutSuffix(name, lockExtension); ok && exists(s.path(finishedDir, library.GameID(id))) {
				s.whileFree(library.GameID(id), func() {}) // unlocking removes a finished game's lock and invite
			}
		}
	})
}

func removeTemps(work string, names []string) {
	sweeping := folderLock(work)
	defer func() { _ = sweeping.Unlock() }()
	free, err := sweeping.TryLock()
	if err == nil && !free {
		return
	}
	for _, name := range names {
		if strings.HasSuffix(name, tempExtension) {
			_ = os.Remove(filepath.Join(work, name))
		}
	}
}

// folderLock returns the lock that writers share and a sweep takes alone.
// Windows cannot lock a folder, but does not remove a file that is open.
func folderLock(work string) *flock.Flock {
	return flock.New(work, flock.SetFlag(os.O_RDONLY|syscall.O_NONBLOCK))
}

// moveFinished moves a finished game that was left among the unfinished. If it
// cannot, the game opens from where it is.
func (s *Store) moveFinished(id library.GameID) {
	s.whileFree(id, func() {
		path, place := s.path(unfinishedDir, id), s.path(finishedDir, id)
		if !exists(place) {
			_ = s.move(path, place)
		}
	})
}
