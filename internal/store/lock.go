package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"example.com/warroom/model"
)

var (
	errBusy      = errors.New("another warroom has it open")
	errOvertaken = errors.New("another warroom has played this game further")
)

func (s *Store) lockPath(id model.GameID) string {
	return filepath.Join(s.home, workDir, string(id)+".lock")
}

// lock takes a game's lock for this program. The system frees the lock however the
// program ends.
func (s *Store) lock(id model.GameID) error {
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
	lock := flock.New(s.lockPath(id))
	if _, err := lock.TryLockContext(ctx, 10*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return errBusy
	} else if err != nil {
		return err
	}
	s.locks[id] = lock
	return nil
}

// lockToPlay fails only if another program has the game. One on a disk that
// takes no locks can still be played: it cannot be saved either, and Trouble
// will say so.
func (s *Store) lockToPlay(id model.GameID) error {
	err := s.lock(id)
	if err == nil || errors.Is(err, errBusy) {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, noted := s.claimedUnlocked[id]; !noted {
		s.claimedUnlocked[id] = s.stampOf(id)
	}
	return nil
}

// lockToWrite also refuses a game that was played without a lock, if its file
// has changed meanwhile.
func (s *Store) lockToWrite(id model.GameID) error {
	if err := s.lock(id); err != nil {
		return err
	}
	s.mu.Lock()
	before, claimedUnlocked := s.claimedUnlocked[id]
	changed := claimedUnlocked && before != s.stampOf(id)
	if !changed {
		delete(s.claimedUnlocked, id)
	}
	s.mu.Unlock()
	if changed {
		s.unlock(id)
		return errOvertaken
	}
	return nil
}

func (s *Store) stampOf(id model.GameID) fileStamp {
	file := gameFile{path: s.locate(id)}
	file.stat()
	return file.stamp
}

// unlock releases a game's lock. The lock's file stays for as long as the game can
// be continued: removing it sooner could let two programs lock different files.
// Its invite is kept for just as long.
func (s *Store) unlock(id model.GameID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	lock := s.locks[id]
	if lock == nil {
		return
	}
	delete(s.locks, id)
	_ = lock.Unlock()
	if _, err := os.Lstat(s.path(unfinishedDir, id)); errors.Is(err, fs.ErrNotExist) {
		_ = os.Remove(lock.Path())
		_ = os.Remove(s.path(invitesDir, id))
	}
}

// busy reports whether another program has a game open.
func (s *Store) busy(id model.GameID) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.locks[id] != nil {
		return false
	}
	probe := flock.New(s.lockPath(id), flock.SetFlag(os.O_RDONLY))
	free, err := probe.TryLock()
	_ = probe.Unlock()
	return err == nil && !free
}
