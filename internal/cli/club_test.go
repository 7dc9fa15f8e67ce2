package cli

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"example.com/warroom/internal/club"
)

func TestTheOwnersCommands(t *testing.T) {
	home := t.TempDir()
	t.Setenv("WARROOM_HOME", home)
	t.Chdir(home)
	expect := func(args string, wantCode int, want string) string {
		t.Helper()
		code, stdout, stderr := try(args)
		if code != wantCode || !strings.Contains(stdout+stderr, want) {
			t.Errorf("%s: %d, %q, %q", args, code, stdout, stderr)
		}
		return stdout
	}
	expect("club code", 1, "warroom serve makes one")

	running, err := club.Open(filepath.Join(home, "club.db"), club.Options{})
	if err != nil {
		t.Fatal(err)
	}
	ann, err := running.Visit(t.Context(), club.Visitor{Fingerprint: "key", Open: true})
	if err != nil || errors.Join(ann.SetName("Ann"), running.Start()) != nil {
		t.Fatal("cannot start a club with a member:", err)
	}
	expect("serve --listen 127.0.0.1:0", 1, "serving this club already")
	expect("serve --listen 127.0.0.1:0 --patience 0s", 2, "from 1s")
	expect("serve --listen 127.0.0.1:0 --max-players 0", 2, "1 or more")
	old, line := expect("club code", 0, "ssh -p"), expect("club new-code", 0, "ssh -p")
	if expect("club code", 0, line) == old {
		t.Error("the code was not replaced")
	}
	expect("club members", 0, "1 member")
	expect("club games --daily", 0, "0 attempts")
	expect("club games --daily --json", 0, `"games": []`)
	expect("club void 2026-03-01-1", 1, "no finished game has the id 2026-03-01-1")
	expect("club link ann", 0, "ssh -p")
	expect("club backup copy.db", 0, "")
	expect("club backup copy.db", 1, "cannot back up")
	expect("club remove ann", 0, "Removed")
	expect("club remove ann", 1, "no member is called ann")
	expect("club members --json", 0, "[]")
	ann.Close()

	expect("club backup -", 1, "name a file")
	expect("club restore copy.db", 1, "stop it first")
	if err := running.Close(); err != nil {
		t.Fatal(err)
	}
	expect("club restore missing.db", 1, "cannot restore missing.db")
	expect("club restore copy.db", 0, filepath.Join(home, "replaced-"))
	expect("club members --json", 0, `"Ann"`)
}
