package club

import (
	"crypto/rand"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"

	"example.com/warroom/internal/remote/joincode"
)

// migrations are applied in the order of their names. The database's
// user_version counts those that it has had.
//
//go:embed migrations/*.sql
var migrations embed.FS

// maxReaders is how many queries may run at once, beside the one writer.
const maxReaders = 4

func (c *Club) openDatabase() error {
	if err := os.MkdirAll(filepath.Dir(c.path), 0o700); err != nil {
		return err
	}
	// It holds fleets and the code, so it is made for its owner alone.
	if err := createFile(c.path); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	name := "file:" + (&url.URL{Path: filepath.ToSlash(c.path)}).EscapedPath() +
		"?_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=synchronous(full)&_pragma=foreign_keys(on)"
	c.writer, _ = sql.Open("sqlite", name) // it fails only for an unknown driver
	c.reader, _ = sql.Open("sqlite", name)
	c.writer.SetMaxOpenConns(1)
	c.reader.SetMaxOpenConns(maxReaders)
	c.reader.SetMaxIdleConns(maxReaders)
	err := c.migrate()
	if err == nil {
		c.secret, err = value[string](c.reader, `SELECT secret FROM club`)
	}
	if err != nil {
		return errors.Join(err, c.Close())
	}
	return nil
}

func createFile(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func (c *Club) migrate() error {
	names, _ := fs.Glob(migrations, "migrations/*.sql") // the pattern is sound
	err := c.change(func(tx *sql.Tx) error {
		version, err := value[int](tx, `PRAGMA user_version`)
		if err != nil || version == len(names) {
			return err
		}
		if version > len(names) {
			return fmt.Errorf("it has schema %d, from a newer warroom; this one reads up to schema %d", version, len(names))
		}
		for _, name := range names[max(version, 0):] {
			statements, _ := migrations.ReadFile(name) // it has just been listed
			if _, err := tx.Exec(string(statements)); err != nil {
				return err
			}
		}
		if version == 0 {
			_, err = tx.Exec(`INSERT INTO club VALUES (?, ?, 'ssh -p 2222 CODE@HOST', ?)`, joincode.New(), rand.Text(), c.now())
		}
		return errors.Join(err, run(tx, fmt.Sprint(`PRAGMA user_version = `, len(names))))
	})
	if err != nil {
		return err
	}
	return run(c.writer, `PRAGMA journal_mode = wal`)
}

// Backup writes a copy of the database to a new file, even while it is in use.
func (c *Club) Backup(path string) error {
	if err := createFile(path); err != nil {
		return fmt.Errorf("cannot back up: %w", err)
	}
	if err := run(c.reader, `VACUUM INTO ?`, path); err != nil {
		return errors.Join(fmt.Errorf("cannot back up to %s: %w", path, err), os.Remove(path))
	}
	return nil
}

// database is a pool of connections or a transaction.
type database interface {
	Exec(query string, args ...any) (sql.Result, error)
	Query(query string, args ...any) (*sql.Rows, error)
}

// change does work in one transaction, which is on the disk when it returns.
func (c *Club) change(work func(tx *sql.Tx) error) error {
	tx, err := c.writer.Begin()
	if err == nil {
		defer func() { _ = tx.Rollback() }() // too late after a commit
		err = work(tx)
	}
	if err == nil {
		err = tx.Commit()
	}
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		c.options.Log.Error("the database failed", "error", err)
		if failure.Code() == sqlitecodes.SQLITE_FULL {
			return errors.New("the club's disk is full")
		}
	}
	return err
}

// exec is change for one statement.
func (c *Club) exec(statement string, args ...any) error {
	return c.change(func(tx *sql.Tx) error { return run(tx, statement, args...) })
}

func run(db database, statement string, args ...any) error {
	_, err := db.Exec(statement, args...)
	return err
}

// rows returns the rows of a query. fields lists where each column goes.
func rows[T any](db database, fields func(*T) []any, query string, args ...any) ([]T, error) {
	found, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = found.Close() }()
	all := []T{} // not nil, which JSON would print as null
	for found.Next() {
		var next T
		if err := found.Scan(fields(&next)...); err != nil {
			return nil, err
		}
		all = append(all, next)
	}
	return all, found.Err()
}

// row returns the first row of a query, or sql.ErrNoRows.
func row[T any](db database, fields func(*T) []any, query string, args ...any) (first T, err error) {
	all, err := rows(db, fields, query, args...)
	switch {
	case err != nil:
		return first, err
	case len(all) == 0:
		return first, sql.ErrNoRows
	default:
		return all[0], nil
	}
}

func oneField[T any](target *T) []any { return []any{target} }

// value returns the one column of a query's first row, or sql.ErrNoRows.
func value[T any](db database, query string, args ...any) (T, error) {
	return row(db, oneField[T], query, args...)
}

// orElse replaces sql.ErrNoRows with words for a person.
func orElse(err error, words string) error {
	if errors.Is(err, sql.ErrNoRows) {
		return errors.New(words)
	}
	return err
}

// checkLimit refuses with words if a query counts limit or more.
func checkLimit(db database, limit int, words, query string, args ...any) error {
	count, err := value[int](db, query, args...)
	if err == nil && count >= limit {
		return fmt.Errorf(words, limit)
	}
	return err
}
