package store

import (
	"errors"
	"fmt"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/words"
)

// unusable reports whether reading failed because of what the file is. One that
// only could not be reached may be sound, and is never set aside.
func unusable(err error) bool {
	return errors.Is(err, errNotPlain) || errors.Is(err, record.ErrTooLarge)
}

// setAside renames a damaged file so that a new one can be made, and tells the
// player, with the consequence as the notice's first sentence.
func (s *Store) setAside(path, consequence string) error {
	aside := freeName(path+".damaged", "")
	err := rename(path, aside)
	switch {
	case absent(err): // another program has just done it
		return nil
	case err != nil:
		return fmt.Errorf("it is damaged and cannot be set aside: %w", words.WithoutPath(err))
	}
	s.tellOnce(fmt.Sprintf("%s The damaged file is kept as %s.", consequence, s.short(aside)))
	return nil
}

// tellOnce adds a notice, unless this run has already given it.
func (s *Store) tellOnce(notice string) {
	s.telling.Lock()
	defer s.telling.Unlock()
	if !s.told[notice] {
		s.told[notice] = true
		s.notices = append(s.notices, engine.PlainText(notice))
	}
}

// Notices returns what the player has not yet been told of their files.
// It never waits for the disk.
func (s *Store) Notices() []string {
	s.telling.Lock()
	defer s.telling.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}
