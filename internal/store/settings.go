package store

import (
	"encoding/json"
	"fmt"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/warroom/internal/library"
)

// smallFileVersion is the format of the small files kept beside the records.
const smallFileVersion = 1

// versionHeader is the part that each such file begins with.
type versionHeader struct {
	Version int `json:"version"`
}

type settingsFile struct {
	versionHeader
	library.Settings
}

func (s *Store) settingsPath() string { return filepath.Join(s.home, "settings.json") }

// Settings returns the choices made last. A damaged file is set aside. If it is
// newer or out of reach, List tells why, and it is left alone from then on.
func (s *Store) Settings() library.Settings {
	file, err := readSmallFile[settingsFile](s, s.settingsPath(), "Your settings have been reset.")
	if err != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.badSettings = err
		return library.Settings{}
	}
	return file.Settings
}

func (s *Store) settingsError() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.badSettings
}

// SaveSettings implements library.Library.
func (s *Store) SaveSettings(settings library.Settings) {
	s.writer.add(jobKey{task: "settings"}, func() error {
		if s.settingsError() != nil {
			return nil
		}
		return s.writeSmallFile(s.settingsPath(), settingsFile{versionHeader{smallFileVersion}, settings})
	})
}

// readSmallFile decodes a file. One that does not exist gives the zero value, and
// so does a damaged one, which is set aside with the given consequence.
func readSmallFile[T settingsFile | inviteFile](s *Store, path, consequence string) (T, error) {
	var content, none T
	if s.home == "" {
		return none, nil
	}
	data, err := readPlainFile(path)
	switch {
	case absent(err):
		return none, nil
	case unusable(err):
		err = s.setAside(path, consequence)
	case err == nil:
		data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data) // as Notepad may save it
		var head versionHeader
		switch {
		case json.Unmarshal(data, &head) == nil && head.Version > smallFileVersion:
			err = fmt.Errorf("it is format version %d, from a newer warroom", head.Version)
		case json.Unmarshal(data, &content) == nil:
			return content, nil
		default:
			err = s.setAside(path, consequence)
		}
	}
	if err != nil {
		return none, s.fileError("open", path, err)
	}
	return none, nil
}

func (s *Store) writeSmallFile(path string, content any) error {
	data, err := json.MarshalIndent(content, "", "  ")
	if err == nil {
		err = s.writeFile(path, append(data, '\n'))
	}
	return s.saveError(err)
}
