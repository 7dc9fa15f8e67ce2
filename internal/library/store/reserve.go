package store

import "example.com/warroom/internal/library"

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
