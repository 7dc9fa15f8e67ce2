package store

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestADamagedCacheIsEmpty(t *testing.T) {
	s := Open(t.TempDir())
	s.KeepCached("a", []byte("0.91"))
	file, err := os.ReadFile(s.cachePath("a"))
	check(t, err)
	check(t, os.WriteFile(s.cachePath("b"), file, 0o600))
	if a, b := s.Cached("a"), s.Cached("b"); string(a) != "0.91" || b != nil {
		t.Errorf("got %q, and %q under another key", a, b)
	}
	for _, damaged := range [][]byte{nil, file[:len(file)-1], bytes.Replace(file, []byte("0.91"), []byte("0.19"), 1)} {
		check(t, os.WriteFile(s.cachePath("a"), damaged, 0o600))
		if got := s.Cached("a"); got != nil {
			t.Errorf("got %q from %q", got, damaged)
		}
	}
	check(t, s.Close())
}

func TestACacheThatCannotBeWrittenIsNoTrouble(t *testing.T) {
	s := Open(t.TempDir())
	check(t, os.WriteFile(filepath.Join(s.home, cacheDir), nil, 0o600))
	s.KeepCached("a", []byte("0.91"))
	_, trouble := s.Trouble()
	if _, damaged := s.List(); trouble != nil || len(damaged) > 0 || len(s.Notices()) > 0 || s.Cached("a") != nil {
		t.Errorf("trouble %v, damage %v", trouble, damaged)
	}
	check(t, s.Close())
}
