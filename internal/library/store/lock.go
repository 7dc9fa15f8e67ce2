package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"example.com/warroom/internal/library"
)

var errBusy = errors.New("another warroom has it open")

func (s *Store) lockPath(id library.GameID) string {
	return filepath.Join(s.home, workDir, string(id)+lockExtension)
}

// newLock returns a game's lock, not yet taken. A pipe in its place would make
// opening it wait for ever, so whatever is not a plain file is removed.
func (s *Store) newLock(id library.GameID, flag int) *flock.Flock {
	path := s.lockPath(id)
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		_ = remove(path)
	}
	return flock.New(path, flock.SetFlag(flag|os.O_RDONLY|syscall.O_NONBLOCK))
}

// lock takes a game's lock for this program. The system frees the lock however the
// program ends.
func (s *Store) lock(id library.GameID) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.locks[id] != nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Join(s.home, workDir), privateDir); err != nil {
		return err
	}
	// Another program's menu holds the lock for an instant, to see if it is free.
	ctx, cancel := context.WithTimeout(context.Background(), 200*time.Millisecond)
	defer cancel()
	lock := s.newLock(id, os.O_CREATE)
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return errBusy
	} else if err != nil {
		return err
	}
	s.locks[id] = lock
	return nil
}

// lockToPlay fails only if another program has the game. On a disk that takes
// no locks, checkSeen alone keeps two programs from undoing each other's moves.
func (s *Store) lockToPlay(id library.GameID) error {
	if err := s.lock(id); errors.Is(err, errBusy) {
		return err
	}
	return nil
}

// unlock releases a game's lock. The lock's file stays for as long as the game can
// be continued: removing it sooner could let two programs lock different files.
// Its invite is kept for just as long.
func (s *Store) unlock(id library.GameID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	lock := s.locks[id]
	if lock == nil {
		return
	}
	delete(s.locks, id)
	s.release(id, lock)
}

// waitForLock takes a lock that is held only for a moment, against this program
// as well as others. Its file is never removed, so that all lock the same one.
// On a disk that takes no locks, work goes on without.
func (s *Store) waitForLock(name library.GameID) (release func(), err error) {
	_ = os.MkdirAll(filepath.Join(s.home, workDir), privateDir) // if this fails, so does the write
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	lock := s.newLock(name, os.O_CREATE)
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, errBusy
	}
	return func() { _ = lock.Unlock() }, nil
}

// whileFree calls do under a game's lock, unless any program has it, this one included.
func (s *Store) whileFree(id library.GameID, do func()) {
	_ = os.MkdirAll(filepath.Join(s.home, workDir), privateDir) // if this fails, so does the lock
	lock := s.newLock(id, os.O_CREATE)
	if free, _ := lock.TryLock(); free {
		do()
		s.release(id, lock)
	}
}

func (s *Store) release(id library.GameID, lock *flock.Flock) {
	_ = lock.Unlock()
	if _, err := os.Lstat(s.path(unfinishedDir, id)); errors.Is(err, fs.ErrNotExist) {
		_ = remove(lock.Path())
		_ = remove(s.path(invitesDir, id))
	}
}

// busy reports whether another program has a game open.
func (s *Store) busy(id library.GameID) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.locks[id] != nil {
		return false
	}
	probe := s.newLock(id, 0)
	free, err := probe.TryLock()
	_ = probe.Unlock()
	return err == nil && !free
}

// Reserve makes an id this program's own until Release, so that two programs
// cannot both begin a game under it. It reports whether the id has a game already.
func (s *Store) Reserve(id library.GameID) (used bool, err error) {
	if s.home == "" {
		return false, nil
	}
	s.writer.flush()
	if err := s.lockToPlay(id); err != nil {
		return false, s.fileError("open", s.locate(id), err)
	}
	return exists(s.locate(id)) || s.unsavedState(id).err != nil, nil
}
