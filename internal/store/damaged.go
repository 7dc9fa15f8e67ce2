package store

import (
	"errors"
	"fmt"
	"path/filepath"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
)

// unusable reports whether reading failed because of what the file is. One that
// only could not be reached may be sound, and is never set aside.
func unusable(err error) bool {
	return errors.Is(err, errNotPlain) || errors.Is(err, record.ErrTooLarge)
}

// setAside renames a damaged file so that a new one can be made, and tells the
// player, beginning with what follows from that.
func (s *Store) setAside(path, consequence string) error {
	aside := freeName(path+".damaged", "")
	err := rename(path, aside)
	switch {
	case absent(err): // another program has just done it
		return nil
	case err != nil:
		return fmt.Errorf("it is damaged and cannot be set aside: %w", cause(err))
	}
	short, _ := filepath.Rel(s.home, aside) // it lies within the home
	s.telling.Lock()
	defer s.telling.Unlock()
	s.notices = append(s.notices, fmt.Sprintf("%s The damaged file is kept as %s.", consequence, engine.PlainText(short)))
	return nil
}

// Notices returns what the player has not yet been told of files that were set
// aside. It never waits for the disk.
func (s *Store) Notices() []string {
	s.telling.Lock()
	defer s.telling.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}
