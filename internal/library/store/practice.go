package store

import (
	"errors"
	"io/fs"
	"path/filepath"

	"example.com/warroom/internal/library"
)

const practiceDir = "practice"

// Practice implements library.Practiser.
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

// KeepPractice implements library.Practiser.
func (s *Store) KeepPractice(name string, data []byte) error {
	if s.home == "" {
		return nil
	}
	return s.writeFile(s.practicePath(name), data)
}

func (s *Store) practicePath(name string) string {
	return filepath.Join(s.home, practiceDir, library.NameTag(name)+".json")
}
