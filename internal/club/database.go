package club

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"

	_ "modernc.org/sqlite" // the driver
)

// maxReaders is how many queries may run at once, beside the one writer.
const maxReaders = 4

// fileSuffixes give the names of a database's files: its own, and SQLite's beside it.
var fileSuffixes = []string{"", "-wal", "-shm", "-journal"}

// connect never makes a file. It opens one at the first query.
func connect(path, parameters string, log *slog.Logger) pool {
	path, _ = filepath.Abs(path) // ":memory:" is a file too
	name := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?_txlock=immediate" +
		"&_pragma=busy_timeout(5000)&_pragma=synchronous(full)&_pragma=fullfsync(on)&_pragma=foreign_keys(on)&"
	db, _ := sql.Open("sqlite", name+parameters) // it fails only for an unknown driver
	return pool{db, &faults{log: log}}
}

// prepare makes a club where there is no file, and otherwise checks and upgrades the one that is there.
func (c *Club) prepare() error {
	if err := checkLocal(c.path); err != nil {
		return err
	}
	if err := resumeRestore(c.path); err != nil {
		return err
	}
	if c.isMissing() && c.options.MustExist {
		return errors.New("there is no club there: warroom serve makes one")
	} else if c.isMissing() {
		if err := whileLocked(c.path, c.create); err != nil {
			return err
		}
	}
	found, schema, err := inspect(c.path)
	if err != nil {
		return err
	}
	defer func() { _ = found.Close() }()
	for _, suffix := range fileSuffixes {
		_ = os.Chmod(c.path+suffix, 0o600) // fails harmlessly unless this user owns the file
	}
	if schema == len(migrationNames) {
		return c.migrate(c.writer) // which finds out whether it can be written
	}
	return whileLocked(c.path, func() error { // an older server would go on writing in the old way
		if err := copyWhole(context.Background(), found, fmt.Sprint(c.path, ".schema", schema), move); err != nil {
			return fmt.Errorf("cannot save a copy before upgrading it: %w", err)
		}
		return c.migrate(c.writer)
	})
}

func (c *Club) isMissing() bool {
	_, err := os.Lstat(c.path)
	return errors.Is(err, fs.ErrNotExist) && !hasLog(c.path)
}

// create makes a new club in memory, so that it is whole when it reaches the disk.
func (c *Club) create() error {
	if !c.isMissing() { // another process has just made it
		return nil
	}
	db := connect(c.path, "mode=memory", c.options.Log)
	defer func() { _ = db.Close() }()
	db.SetMaxOpenConns(1) // each connection would have a database of its own
	if err := c.migrate(db); err != nil {
		return err
	}
	return copyWhole(context.Background(), db, c.path, move)
}

// inspect opens a club only for reading, and refuses any other file.
func inspect(path string) (db pool, schema int, err error) {
	const smallestPage = 512
	switch file, err := os.Stat(path); {
	case err != nil:
		return db, 0, err
	case !file.Mode().IsRegular() || file.Size() < smallestPage: // SQLite would delete an empty file's log
		return db, 0, errNoClub
	}
	// On a full or read-only disk SQLite cannot make its -shm file, which an immutable database does not need.
	for _, parameters := range []string{"mode=ro", "mode=ro&immutable=1"} {
		db = connect(path, parameters, slog.New(slog.DiscardHandler))
		schema, err = value[int](db, `SELECT user_version FROM pragma_user_version WHERE user_version > 0
			AND (SELECT count(*) FROM sqlite_schema WHERE name IN ('club', 'keys', 'games')) = 3`)
		if known := len(migrationNames); schema > known {
			err = fmt.Errorf("it has schema %d, from a newer warroom; this one reads up to schema %d", schema, known)
		}
		if err == nil {
			return db, schema, nil
		}
		_ = db.Close()
		if hasLog(path) || errors.Is(err, errLocked) {
			break
		}
	}
	return db, 0, orElse(err, errNoClub.Error())
}

// hasLog reports whether a database may have changes that are only in its write-ahead log.
func hasLog(path string) bool {
	log, err := os.Stat(path + "-wal")
	return err == nil && log.Size() > 0
}
