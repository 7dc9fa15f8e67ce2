package club

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// copyWhole copies a database under another name, and has rename put the whole copy at path.
func copyWhole(ctx context.Context, db pool, path string, rename func(from, to string) error) error {
	folder, _ := filepath.Abs(filepath.Dir(path)) // SQLite would take "file:…" for a URI
	part, err := os.CreateTemp(folder, ".warroom-*.part")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(part.Name()) }() // does nothing after a successful rename
	_ = part.Close()
	if _, err := db.ExecContext(ctx, `VACUUM INTO ?`, part.Name()); err != nil {
		return cmp.Or(context.Cause(ctx), inWords(err))
	}
	return rename(part.Name(), path)
}

// Backup copies a club's database as it is to a new file, even while it is in use.
func Backup(ctx context.Context, path, to string) error {
	db, _, err := inspect(path)
	if err != nil {
		return fmt.Errorf("cannot open %s: %w", path, err)
	}
	defer func() { _ = db.Close() }()
	if _, err := os.Lstat(to); err == nil {
		return fs.ErrExist
	}
	return copyWhole(ctx, db, to, os.Rename)
}

// Restore replaces a stopped club's database with a sound backup, which it does
// not upgrade. What was there goes into the new folder aside.
func Restore(ctx context.Context, path, from, aside string) error {
	db, _, err := inspect(from)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	if err := cmp.Or(checkIntegrity(db, ""), os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
		return err
	}
	held, err := lock(path)
	if err != nil {
		return err
	}
	defer func() { _ = held.Unlock() }()
	return copyWhole(ctx, db, path, func(whole, path string) error {
		if err := os.Mkdir(aside, 0o700); err != nil {
			return err
		}
		for _, suffix := range fileSuffixes { // a write-ahead log that was left in place would undo the restore
			err := os.Rename(path+suffix, filepath.Join(aside, filepath.Base(path)+suffix))
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		return os.Rename(whole, path)
	})
}
