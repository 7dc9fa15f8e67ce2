package store

import (
	"errors"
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
