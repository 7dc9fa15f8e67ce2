package store

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"path/filepath"

	gossh "golang.org/x/crypto/ssh"
)

const newKeyNotice = "The host key is new, so ssh will warn earlier guests that it has changed."

// HostKey returns the SSH host key, which is made on first use and when the old
// one is damaged. Where it cannot be saved, hosting goes on with a temporary key.
func (s *Store) HostKey() ([]byte, error) {
	const name = "host_key"
	if s.home == "" {
		return newKey()
	}
	if s.lock(name) == nil { // two programs must not each make one
		defer s.unlock(name)
	}
	path := filepath.Join(s.home, name)
	key, err := readPlainFile(path)
	damaged := unusable(err)
	if err == nil {
		if _, err = gossh.ParsePrivateKey(key); err == nil {
			return key, nil
		}
		// A key with a passphrase is the user's own, and must not be set aside.
		damaged = !errors.As(err, new(*gossh.PassphraseMissingError))
	}
	if damaged {
		err = s.setAside(path, newKeyNotice)
	}
	if err != nil && !absent(err) {
		return nil, s.fileError("use", path, err)
	}
	key, err = newKey()
	if err == nil {
		_ = s.writeFile(path, key) // if this fails, so does saving the game, which reports it
	}
	return key, err
}

func newKey() ([]byte, error) {
	_, key, _ := ed25519.GenerateKey(nil) // the system's random source never fails
	block, err := gossh.MarshalPrivateKey(key, "warroom")
	if err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), nil
}
