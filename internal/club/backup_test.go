package club

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"
)

func copyFile(t *testing.T, from, to string) string {
	t.Helper()
	check(t, os.WriteFile(to, must(os.ReadFile(from)), 0o600))
	return to
}

func released(t *testing.T) string {
	return copyFile(t, "testdata/schema2.db", filepath.Join(t.TempDir(), "club.db"))
}

func schemaOf(path string) int {
	db, schema, err := inspect(path)
	if err != nil {
		panic(err)
	}
	return must(schema, db.Close())
}

func TestAnInterruptedBackupLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	refused(t, Backup(ctx, released(t), filepath.Join(folder, "b.db")), "canceled")
	same(t, "files", len(must(os.ReadDir(folder))), 0)
}

func TestABackupIsAFileWhateverItsNameAndNeverUpgrades(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a name cannot have a colon")
	}
	path := released(t)
	t.Chdir(t.TempDir())
	for _, name := range []string{":memory:", "file:x.db", "a?b#c%20.db"} {
		check(t, Backup(t.Context(), path, name))
		same(t, name, schemaOf(name), 2)
		check(t, errorOf(Restore(t.Context(), path, name)))
	}
	same(t, "the club's schema", schemaOf(path), 2)
}

// A folder in the way stands for a disk on which SQLite cannot make its files.
func TestAClubThatCannotBeWrittenSaysWhyAndCanBeBackedUp(t *testing.T) {
	c, backup := newClub(t), filepath.Join(t.TempDir(), "b.db")
	c.join("Ann").Close()
	check(t, errors.Join(c.Close(), os.Mkdir(c.path+"-shm", 0o700)))
	refused(t, errorOf(Open(c.path, Options{})), "belong to another user, or are read-only")
	check(t, Backup(t.Context(), c.path, backup))
	same(t, "members", len(must(restore(t, backup).Members())), 1)
}

func TestAnUpgradeWaitsForTheOlderServerAndSavesACopy(t *testing.T) {
	path := released(t)
	older := must(lock(path))
	refused(t, errorOf(Open(path, Options{})), "stop it first")
	check(t, older.Unlock())
	check(t, os.MkdirAll(path+".schema2/in the way", 0o700))
	refused(t, errorOf(Open(path, Options{})), "cannot save a copy")
	same(t, "the schema without a copy", schemaOf(path), 2)
	check(t, os.RemoveAll(path+".schema2"))
	openClub(t, path)
	same(t, "the copy's schema", schemaOf(path+".schema2"), 2)
	same(t, "its ladder", ladder(restore(t, path+".schema2").visit("Ann")), annHasBeatenBob)
}

// killed returns a club as kill -9 would leave it, with Bob only in its log, and a backup from before he joined.
func killed(t *testing.T) (path, backup string) {
	c, folder := newClub(t), t.TempDir()
	path, backup = filepath.Join(folder, "club.db"), filepath.Join(folder, "b.db")
	c.join("Ann")
	check(t, Backup(t.Context(), c.path, backup))
	c.join("Bob")
	copyFile(t, c.path+"-wal", path+"-wal")
	return copyFile(t, c.path, path), backup
}

func TestARestoreIsNotUndoneByTheOldLogAndKeepsWhatWasThere(t *testing.T) {
	path, backup := killed(t)
	aside := must(Restore(t.Context(), path, backup)).Aside
	same(t, "restored", len(must(openClub(t, path).Members())), 1)
	same(t, "kept", len(must(openClub(t, filepath.Join(aside, "club.db")).Members())), 2)
}

func TestOnlyASoundClubIsRestored(t *testing.T) {
	path, backup := killed(t)
	whole := must(os.ReadFile(backup))
	wrecked := slices.Concat(whole[:len(whole)-4096], make([]byte, 4096))
	for _, data := range [][]byte{nil, whole[:len(whole)/2], wrecked} {
		check(t, os.WriteFile(backup, data, 0o600))
		if _, err := Restore(t.Context(), path, backup); !errors.Is(err, errDamaged) && !errors.Is(err, errNoClub) {
			t.Errorf("%d bytes: %v", len(data), err)
		}
	}
	same(t, "members", len(must(openClub(t, path).Members())), 2)
}

func TestNoClubIsMadeOverWhatIsLeftOfOne(t *testing.T) {
	path, _ := killed(t)
	log := must(os.ReadFile(path + "-wal"))
	for _, data := range []string{"", "\n"} {
		check(t, os.WriteFile(path, []byte(data), 0o600))
		refused(t, errorOf(Open(path, Options{})), "empty")
		same(t, "the file", string(must(os.ReadFile(path))), data)
	}
	check(t, os.Remove(path))
	same(t, "missing", errors.Is(errorOf(Open(path, Options{})), fs.ErrNotExist), true)
	same(t, "the log's size", len(must(os.ReadFile(path+"-wal"))), len(log))
}

func TestAClubIsPrivateAndFullySynced(t *testing.T) {
	path := released(t)
	check(t, os.Chmod(path, 0o644))
	c := openClub(t, path)
	same(t, "fullfsync", must(value[bool](c.writer, `PRAGMA fullfsync`)), true)
	for _, suffix := range []string{"", "-wal", "-shm", ".schema2"} {
		if mode := must(os.Stat(path + suffix)).Mode(); mode != 0o600 && runtime.GOOS != "windows" {
			t.Errorf("club.db%s has mode %v", suffix, mode)
		}
	}
}

func TestABackupHoldsTheHostKeyTheNameAndThePatience(t *testing.T) {
	old, moved, backup := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "b.db")
	c := must(Open(filepath.Join(old, "club.db"), Options{Name: "Third floor", Patience: time.Hour}))
	c.Sweep()
	check(t, errors.Join(c.Close(), os.WriteFile(filepath.Join(old, hostKeyName), []byte("the club's"), 0o600)))
	check(t, Backup(t.Context(), c.path, backup))
	check(t, os.WriteFile(filepath.Join(moved, hostKeyName), []byte("another"), 0o600))
	done := must(Restore(t.Context(), filepath.Join(moved, "club.db"), backup))
	same(t, "the key", string(must(os.ReadFile(filepath.Join(moved, hostKeyName)))), "the club's")
	same(t, "the key that was there", string(must(os.ReadFile(filepath.Join(done.Aside, hostKeyName)))), "another")
	c = must(Open(filepath.Join(moved, "club.db"), Options{}))
	same(t, "the club", fmt.Sprint(c.options.Name, c.options.Patience, done.HasHostKey, c.Close()), "Third floor1h0m0s true <nil>")
}

func TestARestoreSaysWhetherItBringsAnOldCodeBack(t *testing.T) {
	for _, replaced := range []bool{false, true} {
		c, backup := newClub(t), filepath.Join(t.TempDir(), "b.db")
		check(t, Backup(t.Context(), c.path, backup))
		if replaced {
			must(c.NewCode())
		}
		check(t, c.Close())
		done := must(Restore(t.Context(), c.path, backup))
		same(t, "an old code, and a key", [2]bool{done.OldCode, done.HasHostKey}, [2]bool{replaced, false})
	}
}
