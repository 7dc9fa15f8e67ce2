package club

import (
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
)

// Settings returns the member's settings, in which the first name is their own.
func (m *Member) Settings() library.Settings {
	defer m.club.lock()()
	settings := library.Tidy(m.settings)
	settings.Names[engine.One] = m.name
	return settings
}

// SaveSettings implements library.Library. It saves only what this visit has
// changed, so that two windows do not undo each other's choices.
func (m *Member) SaveSettings(settings library.Settings) {
	before := m.Settings()
	unlock := m.club.lock()
	m.settings = settings
	unlock()
	changes := changesOf(json.RawMessage(toJSON(before)), json.RawMessage(toJSON(settings)))
	// A failure is logged. The choices still hold for this visit.
	_ = m.exec(`UPDATE members SET settings = json_patch(json_patch(?, settings), ?) WHERE id = ?`, toJSON(library.Tidy(library.Settings{})), string(changes), m.ID())
}

// changesOf returns the JSON merge patch that turns one value into another. An
// object that is missing counts as an empty one.
func changesOf(before, after json.RawMessage) json.RawMessage {
	var old, now map[string]json.RawMessage
	_, _ = json.Unmarshal(before, &old), json.Unmarshal(after, &now) // anything but an object leaves nil
	if old == nil && now == nil {
		return after // nil is encoded as null, which removes the field
	}
	changes := map[string]json.RawMessage{}
	for _, fields := range []map[string]json.RawMessage{old, now} {
		for name := range fields {
			if string(old[name]) != string(now[name]) {
				changes[name] = changesOf(old[name], now[name])
			}
		}
	}
	return json.RawMessage(toJSON(changes))
}

// Cached implements library.Cache.
func (m *Member) Cached(key string) []byte {
	digest := sha256.Sum256([]byte(key))
	data, _ := value[[]byte](m.club.reader, `SELECT data FROM cache WHERE member = ? AND digest = ?`, m.ID(), digest[:])
	return data
}

// KeepCached implements library.Cache. It drops the member's oldest results.
func (m *Member) KeepCached(key string, data []byte) {
	digest, self := sha256.Sum256([]byte(key)), m.ID()
	_ = m.change(func(tx *sql.Tx) error {
		return errors.Join(run(tx, `REPLACE INTO cache VALUES (?, ?, ?)`, self, digest[:], data),
			run(tx, `DELETE FROM cache WHERE rowid IN (SELECT rowid FROM cache WHERE member = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`, self, maxCached))
	})
}

// Practice implements library.Library. A member's practice stays theirs under any name.
func (m *Member) Practice(string) ([]byte, error) {
	return practiceOf(m.club.reader, m.ID())
}

// ChangePractice implements library.Library.
func (m *Member) ChangePractice(_ string, change func([]byte) ([]byte, error)) error {
	self := m.ID()
	return m.change(func(tx *sql.Tx) error {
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
