package store

import (
	"errors"
	"io/fs"
	"path/filepath"
	"time"

	"example.com/warroom/internal/library"
)

const practiceDir = "practice"

// Practice implements library.Library.
func (s *Store) Practice(name string) ([]byte, error) {
	if s.home == "" {
		return nil, nil
	}
	data, err := readPlainFile(s.practicePath(name))
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return data, nil
	}
	return nil, s.fileError("read", s.practicePath(name), err)
}

// ChangePractice implements library.Library.
func (s *Store) ChangePractice(name string, change func([]byte) ([]byte, error)) error {
	if s.home == "" {
		return nil
	}
	// The lock's file is never removed, so that all programs lock the same one.
	lock, err := s.acquire(practiceDir, 5*time.Second)
	if errors.Is(err, errBusy) { // on a disk that takes no locks, work goes on without
		return s.fileError("change", s.practicePath(name), err)
	}
	defer func() { _ = lock.Unlock() }()
	data, err := s.Practice(name)
	if err != nil {
		return err
	}
	if data, err = change(data); err != nil {
		return err
	}
	return s.writeFile(s.practicePath(name), data)
}

func (s *Store) practicePath(name string) string {
	return filepath.Join(s.home, practiceDir, library.NameTag(name)+".json")
}
