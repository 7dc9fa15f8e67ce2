package store

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
)

// idTime is the layout of the time with which a game's id begins.
const idTime = "20060102-150405"

// Save implements library.Library.
func (s *Store) Save(id library.GameID, game record.Record) library.GameID {
	if id == "" {
		kind := cmp.Or(game.Game(), "unknown")
		id = library.GameID(fmt.Sprintf("%s-%s-%s", game.Played.Format(idTime), kind, strings.ToLower(rand.Text()[:5])))
	}
	s.writer.add(jobKey{"save", id}, func() error {
		err := s.saveError(s.write(id, game))
		s.setUnsaved(id, unsaved{game, err})
		return err
	})
	return id
}

// Await implements library.Library.
func (s *Store) Await(library.GameID) error {
	s.writer.await()
	return nil
}

// unsaved is a game whose save has failed, and the error.
type unsaved struct {
	game record.Record
	err  error
}

func (s *Store) setUnsaved(id library.GameID, state unsaved) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unsaved[id] = state
	if state.err == nil {
		delete(s.unsaved, id)
	}
}

func (s *Store) unsavedState(id library.GameID) unsaved {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.unsaved[id]
}

// write updates a game's file in its present folder and only then moves it, so that it is
// never in both folders or in neither.
func (s *Store) write(id library.GameID, game record.Record) error {
	summary, err := game.Summary()
	if err != nil {
		return err
	}
	data, err := game.Encode()
	if err != nil {
		return err
	}
	if err := s.lockToPlay(id); err != nil {
		return err
	}
	path, place := s.locate(id), s.path(unfinishedDir, id)
	if summary.Outcome.Over() {
		place = s.path(finishedDir, id)
	}
	err = s.writeFileIf(path, data, func() error { return s.checkSeen(id, path, game) })
	if errors.Is(err, errOvertaken) {
		s.unlock(id) // the game is the other program's now
	}
	if err != nil {
		return err
	}
	s.markSeen(id, seenFile{sum: sha256.Sum256(data), safe: true})
	if path == place {
		return nil
	}
	return s.move(path, place)
}

// move puts a game's file in its place. A file that is already there holds
// another game, and is given a new name.
func (s *Store) move(path, place string) error {
	if err := os.MkdirAll(filepath.Dir(place), privateDir); err != nil {
		return err
	}
	if exists(place) {
		if err := rename(place, freeName(strings.TrimSuffix(place, extension), extension)); err != nil {
			return err
		}
	}
	defer s.syncLater(path)
	defer s.syncLater(place)
	return rename(path, place)
}

// Release implements library.Library.
func (s *Store) Release(id library.GameID) {
	s.writer.add(jobKey{"release", id}, func() error {
		// A save that will be tried again must keep the lock, or it could land
		// on top of what another program has played since.
		if err := s.unsavedState(id).err; err != nil {
			return err
		}
		s.unlock(id)
		if !exists(s.path(unfinishedDir, id)) && exists(s.path(finishedDir, id)) {
			_ = remove(s.path(invitesDir, id)) // even if there was no lock to release
		}
		return nil
	})
}

// Read implements library.Library.
func (s *Store) Read(id library.GameID) (record.Record, error) {
	s.writer.flush()
	path := s.locate(id)
	game, _, err := readRecord(readPlainFile, path)
	if err != nil {
		err = s.fileError("open", path, err)
	}
	return game, err
}

// Claim implements library.Library.
func (s *Store) Claim(id library.GameID) (record.Record, error) {
	s.writer.flush()
	if err := s.lockToPlay(id); err != nil {
		return record.Record{}, s.fileError("continue", s.locate(id), err)
	}
	path := s.locate(id)
	switch state := s.unsavedState(id); {
	case state.err != nil && errors.Is(s.checkSeen(id, path, state.game), errOvertaken):
		// Another program has played on since the save failed, so its file wins.
		s.writer.dropFailed(id)
		s.setUnsaved(id, unsaved{})
	case state.err != nil: // the save that failed is newer than the file
		s.writer.dropFailed(id)
		s.Save(id, state.game)
		return state.game, nil
	}
	game, summary, err := readRecord(func(path string) ([]byte, error) {
		data, err := readPlainFile(path)
		s.markSeen(id, seenFile{sum: sha256.Sum256(data)})
		return data, err
	}, path)
	switch {
	case err != nil:
		err = s.fileError("open", path, err)
	case summary.Outcome.Over():
		err = s.fileError("continue", path, errors.New("it has been finished meanwhile"))
	}
	if err != nil {
		s.unlock(id)
	}
	return game, err
}

// Delete implements library.Library.
func (s *Store) Delete(id library.GameID) error {
	s.writer.dropFailed(id)
	s.setUnsaved(id, unsaved{})
	err := s.lock(id)
	path := s.locate(id)
	if !errors.Is(err, errBusy) { // locking fails on a full disk, where deleting must still work
		if s.hasStaleCopy(id) {
			_ = remove(s.path(unfinishedDir, id)) // if this fails, the copy is listed and can be deleted
		}
		err = remove(path)
		s.syncLater(path)
		s.unlock(id)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return s.fileError("delete", path, err)
	}
	return nil
}
