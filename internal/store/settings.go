package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"

	"example.com/warroom/model"
)

// sideVersion is the format of the small files kept beside the records.
const sideVersion = 1

// side is the part that each such file begins with.
type side struct {
	Version int `json:"version"`
}

type settingsFile struct {
	side
	model.Settings
}

func (s *Store) settingsPath() string { return filepath.Join(s.home, "settings.json") }

// Settings returns the choices made last. If their file cannot be read, it
// returns none, List tells why, and the file is left alone from then on.
func (s *Store) Settings() model.Settings {
	var file settingsFile
	if err := s.readSide(s.settingsPath(), &file, &file.side); err != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.badSettings = err
		return model.Settings{}
	}
	return file.Settings
}

func (s *Store) settingsError() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.badSettings
}

// SaveSettings implements model.Library.
func (s *Store) SaveSettings(settings model.Settings) {
	s.writer.add(jobKey{task: "settings"}, func() error {
		if s.settingsError() != nil {
			return nil
		}
		return s.writeSide(s.settingsPath(), settingsFile{side{sideVersion}, settings})
	})
}

// readSide decodes a file into content, which holds head. A file that does not
// exist leaves both as they are.
func (s *Store) readSide(path string, content any, head *side) error {
	if s.home == "" {
		return nil
	}
	data, err := readFile(path)
	if absent(err) {
		return nil
	}
	if err == nil {
		err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), content)
	}
	if head.Version > sideVersion {
		err = fmt.Errorf("it is format version %d, from a newer warroom", head.Version)
	}
	if err != nil {
		return s.fileError("open", path, err)
	}
	return nil
}

func (s *Store) writeSide(path string, content any) error {
	data, err := json.MarshalIndent(content, "", "  ")
	if err == nil {
		err = s.writeFile(path, append(data, '\n'))
	}
	return s.saveError(err)
}
