package club

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// hostKeyName names the server's key: a file beside a club's database, and a table in a backup.
const hostKeyName = "host_key"

// The beginnings of the names of two folders beside the database, which end with the time of a restore.
const (
	restoringPrefix = "restoring-" // holds a whole backup that has yet to be put in place
	replacedPrefix  = "replaced-"  // holds what was there before
)

// Backup copies a club as it is, with its host key, to a new file, even while it is in use.
func Backup(ctx context.Context, path, to string) error {
	if err := resumeRestore(path); err != nil {
		return err
	}
	db, _, err := inspect(path)
	if err != nil {
		return fmt.Errorf("cannot open %s: %w", path, err)
	}
	defer func() { _ = db.Close() }()
	if _, err := os.Lstat(to); err == nil {
		return fs.ErrExist
	}
	key, err := os.ReadFile(filepath.Join(filepath.Dir(path), hostKeyName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return copyWhole(ctx, db, to, func(whole, to string) error {
		if err := amend(whole, `DROP TABLE IF EXISTS host_key; CREATE TABLE host_key AS SELECT ? AS pem`, key); err != nil {
			return err
		}
		return move(whole, to)
	})
}

// amend changes a copy that is not in use.
func amend(path, statements string, args ...any) error {
	db := connect(path, "mode=rw", slog.New(slog.DiscardHandler))
	return inWords(cmp.Or(run(db, statements, args...), db.Close()))
}

// Restored is what an owner needs to know after a restore.
type Restored struct {
	Aside      string // the folder that holds what was there before
	OldCode    bool   // the club that was there had another code
	HasHostKey bool   // the backup had one
}

// Restore replaces a stopped club with a sound backup, which it does not upgrade.
// One rename commits it, and whoever next opens the club finishes what a kill leaves undone.
func Restore(ctx context.Context, path, from string) (done Restored, err error) {
	db, _, err := inspect(from)
	if err != nil {
		return done, err
	}
	defer func() { _ = db.Close() }()
	if err := cmp.Or(checkLocal(path), checkIntegrity(db, "")); err != nil {
		return done, err
	}
	if err := resumeRestore(path); err != nil {
		return done, err
	}
	key, _ := value[[]byte](db, `SELECT pem FROM host_key`) // older backups have none
	folder, now := filepath.Dir(path), time.Now().Format("20060102-150405.000")
	done = Restored{Aside: filepath.Join(folder, replacedPrefix+now), HasHostKey: len(key) > 0}
	if present, _, err := inspect(path); err == nil {
		code, err := value[string](present, `SELECT code FROM club`)
		done.OldCode = cmp.Or(err, present.Close()) == nil && !isCode(db, code)
	}
	return done, whileLocked(path, func() error {
		err := copyWhole(ctx, db, path, func(whole, _ string) error {
			keyPath := filepath.Join(filepath.Dir(whole), hostKeyName)
			err := amend(whole, `DROP TABLE IF EXISTS host_key`)
			if done.HasHostKey {
				err = cmp.Or(err, os.WriteFile(keyPath, key, 0o600))
			}
			if err != nil {
				return err
			}
			syncPath(whole)
			syncPath(keyPath)
			return move(filepath.Dir(whole), filepath.Join(folder, restoringPrefix+now))
		})
		return cmp.Or(err, finishRestore(path))
	})
}

func unfinishedRestores(path string) []string {
	names, _ := fs.Glob(os.DirFS(filepath.Dir(path)), restoringPrefix+"????????-??????.???") // the pattern is sound
	return names
}

// resumeRestore finishes a restore that was killed after its commit, if there is one.
func resumeRestore(path string) error {
	if len(unfinishedRestores(path)) == 0 {
		return nil
	}
	return whileLocked(path, func() error { return finishRestore(path) })
}

// finishRestore puts the files of a committed restore in place. It can be repeated from any point.
func finishRestore(path string) error {
	folder := filepath.Dir(path)
	for _, name := range unfinishedRestores(path) {
		staged := filepath.Join(folder, name)
		aside := filepath.Join(folder, strings.Replace(name, restoringPrefix, replacedPrefix, 1))
		for _, file := range []string{hostKeyName, filepath.Base(path)} {
			if err := replace(filepath.Join(folder, file), filepath.Join(staged, file), aside); err != nil {
				return fmt.Errorf("cannot finish restoring %s: %w", staged, err)
			}
		}
		if err := os.RemoveAll(staged); err != nil {
			return err
		}
	}
	return nil
}

// replace moves a file, with SQLite's files beside it, into the folder aside,
// and puts another in its place. It does nothing if that other is not there.
func replace(path, with, aside string) error {
	if _, err := os.Lstat(with); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err := os.MkdirAll(aside, 0o700); err != nil {
		return err
	}
	for _, suffix := range fileSuffixes { // a write-ahead log that was left in place would undo the restore
		err := os.Rename(path+suffix, filepath.Join(aside, filepath.Base(path)+suffix))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	syncPath(aside)
	return move(with, path)
}
