package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyOneProgramBeginsAGameUnderAnID(t *testing.T) {
	const id = "daily-2026-03-14"
	home := t.TempDir()
	first, second := open(t, home), open(t, home)
	if used, err := first.Reserve(id); used || err != nil {
		t.Fatal(used, err)
	}
	if _, err := second.Reserve(id); !errors.Is(err, errBusy) {
		t.Fatalf("before the first save: %v", err)
	}
	first.Save(id, warGame(1, toTheEnd))
	first.Release(id)
	first.writer.flush()
	if used, err := second.Reserve(id); !used || err != nil {
		t.Fatal("after the end:", used, err)
	}
}

func TestAGameThatCouldNotBeSavedStillUsesItsID(t *testing.T) {
	const id = "daily-2026-03-14"
	home := t.TempDir()
	check(t, os.WriteFile(filepath.Join(home, unfinishedDir), nil, 0o600)) // in the folder's way
	s := open(t, home)
	s.Release(s.Save(id, warGame(1, 5)))
	if used, err := s.Reserve(id); !used || err != nil {
		t.Errorf("used %v, %v", used, err)
	}
}
