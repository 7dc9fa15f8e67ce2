package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
)

var errOvertaken = errors.New("another warroom has played this game further")

// seenFile is a game's file as this program last claimed or wrote it.
type seenFile struct {
	sum  [sha256.Size]byte
	safe bool // saving over it loses nothing: it has no unknown fields, or is in originals/
}

func (s *Store) markSeen(id library.GameID, file seenFile) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.seen[id] = file
}

// checkSeen refuses to overwrite a file that holds moves which this program has not read.
// A lock cannot ensure that: it may be deleted, and some disks have none.
func (s *Store) checkSeen(id library.GameID, path string, game record.Record) error {
	data, err := readPlainFile(path)
	if absent(err) {
		return nil
	} else if err != nil {
		return err
	}
	s.mu.Lock()
	seen := s.seen[id]
	s.mu.Unlock()
	if seen.sum == sha256.Sum256(data) {
		if seen.safe {
			return nil
		}
		return s.keepOriginal(id, path, data)
	}
	other, _, err := record.Decode(data)
	switch {
	case err != nil:
		return fmt.Errorf("the game's file has been changed, and %w", err)
	case !continues(game, other):
		return errOvertaken
	default:
		return s.keepOriginal(id, path, data)
	}
}

// keepOriginal copies a record that has unknown fields, which a save would drop.
func (s *Store) keepOriginal(id library.GameID, path string, data []byte) error {
	unknown := record.UnknownFields(data)
	if unknown == nil {
		return nil
	}
	name := filepath.Base(path)
	kept := freeName(filepath.Join(s.home, originalsDir, strings.TrimSuffix(name, filepath.Ext(name))), extension)
	err := s.writeFile(kept, data)
	if err == nil {
		s.markSeen(id, seenFile{sum: sha256.Sum256(data), safe: true})
		s.tellOnce(fmt.Sprintf("This game's file had %s, and is kept as %s.", unknownFields(unknown), s.short(kept)))
	}
	return err
}

func unknownFields(paths []string) string {
	quoted := make([]string, len(paths))
	for i, path := range paths {
		quoted[i] = fmt.Sprintf("%.40q", path)
	}
	if len(paths) == 1 {
		return "the unknown field " + quoted[0]
	}
	return "the unknown fields " + firstFew(quoted, ", ")
}
