package store

import (
	"cmp"
	"errors"
	"path/filepath"

	"example.com/warroom/internal/jsonfile"
	"example.com/warroom/internal/library"
)

type settingsFile struct {
	versionHeader
	library.Settings
}

func tidied(settings library.Settings) settingsFile {
	return settingsFile{thisVersion, library.Tidy(settings)}
}

func (s *Store) settingsFile() smallFile[settingsFile] {
	return smallFile[settingsFile]{
		store: s, path: filepath.Join(s.home, "settings.json"), defaults: tidied(library.Settings{}),
		accept: func(f *settingsFile) error { return library.Accept(&f.Settings) },
		lost:   "Your settings have been reset (%v).",
	}
}

// Settings returns the choices made last, and Notices tells of any that cannot
// be used. If the file is newer or out of reach, List tells why.
func (s *Store) Settings() library.Settings {
	found, err := s.settingsFile().read()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.settings, s.badSettings = found.content.Settings, err
	return s.settings
}

// StartsPlain reads only Settings.Plain. Unlike Settings, it neither reports nor sets aside a damaged file.
func (s *Store) StartsPlain() bool {
	var found library.Settings
	data, _ := readPlainFile(s.settingsFile().path)
	text, _ := jsonfile.Text(data)
	jsonfile.Read(text, &found, func(*library.Settings) error { return nil })
	return found.Plain && s.home != ""
}

func (s *Store) lastSettings() (library.Settings, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.settings, s.badSettings
}

// SaveSettings implements library.Library. It writes only the choices that this
// program has changed, as another may have changed the others.
func (s *Store) SaveSettings(settings library.Settings) {
	const name = "settings"
	s.settingsUnsaved.Store(true)
	s.writer.add(jobKey{task: name}, func() error {
		if s.lock(name) == nil {
			defer s.unlock(name)
		}
		last, _ := s.lastSettings()
		saved, err := s.settingsFile().change(func(settingsFile) settingsFile { return tidied(last) }, tidied(settings))
		if s.settingsUnsaved.Store(!saved); saved {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.settings = settings
		}
		return err
	})
}

// AwaitSettings implements library.Library.
func (s *Store) AwaitSettings() error {
	if s.writer.await(); !s.settingsUnsaved.Load() {
		return nil
	}
	_, trouble := s.Trouble()
	return cmp.Or(trouble, errors.New("settings.json cannot be read to its end"))
}
