package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"

	"example.com/warroom/model"
)

// smallFileVersion is the format of the small files kept beside the records.
const smallFileVersion = 1

// versionHeader is the part that each such file begins with.
type versionHeader struct {
	Version int `json:"version"`
}

type settingsFile struct {
	versionHeader
	model.Settings
}

func (s *Store) settingsPath() string { return filepath.Join(s.home, "settings.json") }

// Settings returns the choices made last. If their file cannot be read, it
// returns none, List tells why, and the file is left alone from then on.
func (s *Store) Settings() model.Settings {
	var file settingsFile
	if err := s.readSmallFile(s.settingsPath(), &file, &file.versionHeader); err != nil {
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
		return s.writeSmallFile(s.settingsPath(), settingsFile{versionHeader{smallFileVersion}, settings})
	})
}

// readSmallFile decodes a file into content, which holds head. A file that does not
// exist leaves both as they are.
func (s *Store) readSmallFile(path string, content any, head *versionHeader) error {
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
	if head.Version > smallFileVersion {
		err = fmt.Errorf("it is format version %d, from a newer warroom", head.Version)
	}
	if err != nil {
		return s.fileError("open", path, err)
	}
	return nil
}

func (s *Store) writeSmallFile(path string, content any) error {
	data, err := json.MarshalIndent(content, "", "  ")
	if err == nil {
		err = s.writeFile(path, append(data, '\n'))
	}
	return s.saveError(err)
}
