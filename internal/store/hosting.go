package store

import (
	"crypto/ed25519"
	"encoding/pem"
	"path/filepath"

	gossh "golang.org/x/crypto/ssh"

	"example.com/warroom/model"
)

// invitesDir keeps codes out of the records, which people pass around.
const invitesDir = "invites"

type inviteFile struct {
	versionHeader
	model.Invite
}

// SaveInvite implements model.Library.
func (s *Store) SaveInvite(id model.GameID, invite model.Invite) {
	s.writer.add(jobKey{"invite", id}, func() error {
		var old inviteFile
		if s.readSmallFile(s.path(invitesDir, id), &old, &old.versionHeader) != nil {
			return nil // the player has been told, and the file is left alone
		}
		return s.writeSmallFile(s.path(invitesDir, id), inviteFile{versionHeader{smallFileVersion}, invite})
	})
}

// Invite implements model.Library.
func (s *Store) Invite(id model.GameID) (model.Invite, error) {
	s.writer.flush()
	var file inviteFile
	err := s.readSmallFile(s.path(invitesDir, id), &file, &file.versionHeader)
	return file.Invite, err
}

// HostKey returns the SSH host key, which is made on first use. Where it cannot
// be saved, hosting goes on with a temporary key.
func (s *Store) HostKey() ([]byte, error) {
	const name = "host_key"
	if s.home == "" {
		return newKey()
	}
	if s.lock(name) == nil { // two programs must not each make one
		defer s.unlock(name)
	}
	path := filepath.Join(s.home, name)
	key, err := readFile(path)
	if absent(err) {
		key, err = newKey()
		if err == nil {
			_ = s.writeFile(path, key) // if this fails, so does saving the game, which reports it
		}
	}
	if err == nil {
		_, err = gossh.ParsePrivateKey(key)
	}
	if err != nil {
		return nil, s.fileError("use", path, err)
	}
	return key, nil
}

func newKey() ([]byte, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := gossh.MarshalPrivateKey(key, "warroom")
	if err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), nil
}
