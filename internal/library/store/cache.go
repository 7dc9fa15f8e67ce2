package store

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path/filepath"
)

const cacheDir = "cache"

// Cached returns what KeepCached kept under a key, or nil if that is missing or
// damaged.
func (s *Store) Cached(key string) []byte {
	if s.home == "" {
		return nil
	}
	file, _ := readPlainFile(s.cachePath(key))
	_, data, _ := bytes.Cut(file, []byte("\n"))
	if !bytes.Equal(file, withChecksum(key, data)) {
		return nil
	}
	return data
}

// KeepCached keeps data that can be worked out again, so a failure is not
// reported. It waits for the disk.
func (s *Store) KeepCached(key string, data []byte) {
	if s.home != "" {
		_ = s.writeFile(s.cachePath(key), withChecksum(key, data))
	}
}

func (s *Store) cachePath(key string) string {
	return filepath.Join(s.home, cacheDir, fmt.Sprintf("%x", sha256.Sum256([]byte(key))))
}

// withChecksum returns data after a line with the hash of the key and the data.
func withChecksum(key string, data []byte) []byte {
	return fmt.Appendf(nil, "%x\n%s", sha256.Sum256(append([]byte(key), data...)), data)
}
