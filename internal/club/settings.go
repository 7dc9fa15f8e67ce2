package club

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"

	"example.com/warroom/engine"
	"example.com/warroom/internal/jsonfile"
	"example.com/warroom/internal/library"
)

// Settings returns the member's settings, in which the first name is their own.
func (m *Member) Settings() library.Settings {
	m.club.mu.Lock()
	defer m.club.mu.Unlock()
	settings := library.Tidy(m.settings)
	settings.Names[engine.One] = m.name
	return settings
}

// readMember reads a member's name and settings. Damaged settings give way to the defaults.
func (m *Member) readMember(id MemberID) error {
	text, err := row(m.club.reader, func(text *[]byte) []any { return []any{&m.name, text} },
		`SELECT name, settings FROM members WHERE id = ?`, id)
	if damage := json.Unmarshal(text, &m.settings); err == nil && damage != nil {
		m.club.reader.note(fmt.Errorf("the settings of member %d are damaged: %w", id, damage))
	}
	return err
}

// SaveSettings implements library.Library.
func (m *Member) SaveSettings(settings library.Settings) {
	m.club.mu.Lock()
	m.settings = settings
	m.club.mu.Unlock()
	m.backlog.add(settingsEntry, m.writeSettings)
}

// AwaitSettings implements library.Library.
func (m *Member) AwaitSettings() error { return m.backlog.await(settingsEntry) }

// writeSettings writes only what this visit has changed, so that two windows do
// not undo each other's choices.
func (m *Member) writeSettings() error {
	self, settings := m.ID(), m.Settings()
	if self == 0 { // a visitor who has not joined has no row yet
		return nil
	}
	err := m.change(func(tx *transaction) error {
		defaults := toJSON(library.Tidy(library.Settings{}))
		const query = `SELECT json_patch(?, iif(json_valid(settings), settings, '{}')) FROM members WHERE id = ?`
		text, err := value[[]byte](tx, query, defaults, self)
		if err != nil {
			return err
		}
		text = jsonfile.Change(text, library.Tidy(m.writtenSettings), settings)
		return run(tx, `UPDATE members SET settings = ? WHERE id = ?`, string(text), self)
	})
	if err == nil {
		m.writtenSettings = settings
	}
	return err
}

// Cached implements library.Cache.
func (m *Member) Cached(key string) []byte {
	digest := sha256.Sum256([]byte(key))
	const query = `SELECT data FROM cache WHERE member = ? AND digest = ?`
	data, _ := value[[]byte](m.club.reader, query, m.ID(), digest[:])
	return data
}

// KeepCached implements library.Cache. It drops the member's oldest results.
func (m *Member) KeepCached(key string, data []byte) {
	digest, self := sha256.Sum256([]byte(key)), m.ID()
	_ = m.change(func(tx *transaction) error {
		return errors.Join(run(tx, `REPLACE INTO cache VALUES (?, ?, ?)`, self, digest[:], data),
			run(tx, `DELETE FROM cache WHERE rowid IN
				(SELECT rowid FROM cache WHERE member = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`, self, maxCached))
	})
}

// Practice implements library.Library. A member's practice stays theirs under any name.
func (m *Member) Practice(string) ([]byte, error) {
	return practiceOf(m.club.reader, m.ID())
}

// ChangePractice implements library.Library.
func (m *Member) ChangePractice(_ string, change func([]byte) ([]byte, error)) error {
	self := m.ID()
	return m.change(func(tx *transaction) error {
		data, err := practiceOf(tx, self)
		if err != nil {
			return err
		}
		if data, err = change(data); err != nil {
			return err
		}
		return run(tx, `REPLACE INTO practice VALUES (?, ?)`, self, data)
	})
}

func practiceOf(db database, member MemberID) ([]byte, error) {
	return value[[]byte](db, `SELECT max(data) FROM practice WHERE member = ?`, member) // max makes no row a NULL
}
