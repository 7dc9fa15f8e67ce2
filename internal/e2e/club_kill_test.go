//go:build linux

package e2e

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	_ "modernc.org/sqlite"
)

// killAtEachStep runs a command on a fresh folder again and again, killed at its first rename,
// its second and so on, and then likewise at each sync. check sees what each kill has left.
func killAtEachStep(t *testing.T, prepare func(home string), args string, check func(home string)) {
	t.Parallel()
	if err := exec.Command("strace", "-e", "trace=none", "true").Run(); err != nil {
		t.Skip("strace cannot run here:", err)
	}
	kills := 0
	for _, calls := range []string{"/^rename", "/^f(data)?sync$"} {
		for n := 1; ; n++ {
			home := t.TempDir()
			prepare(home)
			inject := fmt.Sprintf("inject=%s:signal=KILL:when=%d", calls, n)
			cmd := command(home, "strace", append([]string{"-f", "-e", "trace=" + calls, "-e", inject, binary}, strings.Fields(args)...)...)
			if out, _ := cmd.CombinedOutput(); !bytes.Contains(out, []byte("killed by SIGKILL")) {
				break
			}
			kills++
			check(home)
			if parts, _ := filepath.Glob(filepath.Join(home, ".warroom-*")); parts != nil {
				t.Errorf("%s left %v", inject, parts)
			}
		}
	}
	if kills == 0 {
		t.Error("nothing was killed")
	}
}

// takenAddress makes serve end once it has opened and swept its club.
func takenAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	return listener.Addr().String()
}

// owner runs one of the owner's commands, and returns what it prints.
func owner(t *testing.T, home, args string) string {
	t.Helper()
	out, err := command(home, binary, strings.Fields("club "+args)...).CombinedOutput()
	if err != nil {
		t.Fatalf("club %s: %v: %s", args, err, out)
	}
	return string(out)
}

// serveOnce starts a club, and returns its host key's fingerprint.
func serveOnce(t *testing.T, home string) string {
	server := warroom(t, home, "serve --listen 127.0.0.1:0")
	defer server.kill()
	return server.match(`Host key: (SHA256:\S{43})`)[1]
}

func plantClub(t *testing.T, home, fixture string) {
	data, err := os.ReadFile("../club/testdata/" + fixture)
	if err := errors.Join(err, os.WriteFile(filepath.Join(home, "club.db"), data, 0o600)); err != nil {
		t.Fatal(err)
	}
}

func TestAClubStartsWhereverItsFirstStartWasKilled(t *testing.T) {
	killAtEachStep(t, func(string) {}, "serve --listen "+takenAddress(t), func(home string) { serveOnce(t, home) })
}

func TestAClubIsWholeWhereverItsUpgradeWasKilled(t *testing.T) {
	plant, untouched := func(home string) { plantClub(t, home, "schema2.db") }, t.TempDir()
	plant(untouched)
	want := owner(t, untouched, "games --json")
	killAtEachStep(t, plant, "club members", func(home string) {
		if serveOnce(t, home); owner(t, home, "games --json") != want {
			t.Errorf("the games are %s", owner(t, home, "games --json"))
		}
	})
}

func TestAKilledRestoreLeavesTheOldClubOrTheRestoredOne(t *testing.T) {
	identity := func(home string) string {
		code := owner(t, home, "code") // first, since any command must find a whole club
		return regexp.MustCompile(`\S+@`).FindString(code) + serveOnce(t, home)
	}
	old, other, backup := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "backup.db")
	serveOnce(t, old)
	serveOnce(t, other)
	owner(t, other, "backup "+backup)
	either := []string{identity(old), identity(other)}
	killAtEachStep(t, func(home string) {
		if err := os.CopyFS(home, os.DirFS(old)); err != nil {
			t.Fatal(err)
		}
	}, "club restore "+backup, func(home string) {
		if got := identity(home); !slices.Contains(either, got) {
			t.Errorf("the club is %s, and not one of %v", got, either)
		}
	})
}

func TestAKilledVoidIsUndoneOrFinished(t *testing.T) {
	ratings := func(home string) (all string) {
		db, _ := sql.Open("sqlite", filepath.Join(home, "club.db"))
		err := db.QueryRow(`SELECT group_concat(format('%s %f %f', unrated, winner_before, winner_after), '; ') || (SELECT group_concat(rating) FROM members) FROM results`).Scan(&all)
		if err := errors.Join(err, db.Close()); err != nil {
			t.Fatal(err)
		}
		return all
	}
	plant, whole := func(home string) { plantClub(t, home, "schema6.db") }, t.TempDir()
	plant(whole)
	either := []string{ratings(whole)}
	owner(t, whole, "void 1")
	either = append(either, ratings(whole))
	killAtEachStep(t, plant, "club void 1", func(home string) {
		if serveOnce(t, home); !slices.Contains(either, ratings(home)) {
			t.Errorf("the ratings are %s, and not one of %q", ratings(home), either)
		}
	})
}
