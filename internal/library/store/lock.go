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

// newLock returns a game's lock, not yet taken. A pipe in its place would make
// opening it wait for ever, so whatever is not a plain file is removed.
func (s *Store) newLock(id library.GameID, flag int) *flock.Flock {
	path := filepath.Join(s.home, workDir, string(id)+lockExtension)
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
	// Another program's menu holds the lock for an instant, to see if it is free.
	lock, err := s.acquire(id, 200*time.Millisecond)
	if err == nil {
		s.locks[id] = lock
	}
	return err
}

// acquire waits for a lock, even if this program holds it, and returns errBusy after the limit.
func (s *Store) acquire(id library.GameID, limit time.Duration) (*flock.Flock, error) {
	_ = os.MkdirAll(filepath.Join(s.home, workDir), privateDir) // if this fails, so does the lock
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	lock := s.newLock(id, os.O_CREATE)
	_, err := lock.TryLockContext(ctx, 5*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		err = errBusy
	}
	return lock, err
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
	if lock := s.locks[id]; lock != nil {
		delete(s.locks, id)
		s.release(id, lock)
	}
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

// Reserve implements library.Library.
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
