package club

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

// database is a pool of connections or a transaction.
type database interface {
	Exec(query string, args ...any) (sql.Result, error)
	Query(query string, args ...any) (*sql.Rows, error)
	note(fault error)
}

// pool is a pool of connections, and the log of what they find wrong.
type pool struct {
	*sql.DB
	*faults
}

func run(db database, statement string, args ...any) error {
	_, err := db.Exec(statement, args...)
	return err
}

// rows returns the rows of a query. fields lists where each column goes.
func rows[T any](db database, fields func(*T) []any, query string, args ...any) (_ []T, err error) {
	defer func() {
		if cause := inWords(err); !errors.Is(cause, err) {
			db.note(fmt.Errorf("%w, in %s", err, query))
			err = cause
		}
	}()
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
	if tx, ok := db.(*transaction); ok {
		tx.failed = found.Err()
	}
	return all, found.Err()
}

// row returns the first row of a query, or sql.ErrNoRows.
func row[T any](db database, fields func(*T) []any, query string, args ...any) (first T, err error) {
	all, err := rows(db, fields, query, args...)
	if err != nil || len(all) == 0 {
		return first, cmp.Or(err, sql.ErrNoRows)
	}
	return all[0], nil
}

func oneField[T any](target *T) []any { return []any{target} }

// value returns the one column of a query's first row, or sql.ErrNoRows.
func value[T any](db database, query string, args ...any) (T, error) {
	return row(db, oneField[T], query, args...)
}

// orElse replaces sql.ErrNoRows with a message for the user.
func orElse(err error, words string) error {
	if errors.Is(err, sql.ErrNoRows) {
		return errors.New(words)
	}
	return err
}

// checkLimit returns an error, formatted with the limit, if a query counts limit or more.
func checkLimit(db database, limit int, words, query string, args ...any) error {
	count, err := value[int](db, query, args...)
	if err == nil && count >= limit {
		return fmt.Errorf(words, limit)
	}
	return err
}

// checkIntegrity checks a whole database, or the "(table)" that is named, with the indexes.
func checkIntegrity(db database, only string) error {
	verdict, err := value[string](db, `PRAGMA integrity_check`+only)
	if err == nil && verdict != "ok" {
		return errDamaged
	}
	return err
}

// faults logs each fault once, although every sweep and every lobby may meet it again.
type faults struct {
	log  *slog.Logger
	seen sync.Map
}

func (f *faults) note(err error) {
	if _, seen := f.seen.LoadOrStore(err.Error(), true); !seen {
		f.log.Error("the club has a fault", "error", err)
	}
}

// timeField reads a column of Unix milliseconds.
type timeField struct{ target *time.Time }

func (f timeField) Scan(column any) error {
	var milliseconds sql.NullInt64
	err := milliseconds.Scan(column)
	*f.target = time.UnixMilli(milliseconds.Int64)
	return err
}

// toJSON returns a value of plain data, which cannot fail to encode, as JSON.
func toJSON[T any](plain T) string {
	data, _ := json.Marshal(plain)
	return string(data)
}

var (
	errLocked    = errors.New("the club's database is locked by another program")
	errDamaged   = errors.New("the club has a fault: its database is damaged")
	errFull      = errors.New("the disk is full")
	errForbidden = errors.New("the club's files or their folder belong to another user, or are read-only")
	errNoClub    = errors.New("it is empty, or not a club's database")
)

// sqliteWords holds the words for SQLite's result codes.
var sqliteWords = map[int]error{
	sqlitecodes.SQLITE_BUSY:          errLocked,
	sqlitecodes.SQLITE_FULL:          errFull,
	sqlitecodes.SQLITE_IOERR_SHMSIZE: errFull,
	sqlitecodes.SQLITE_IOERR:         errors.New("the disk is failing, or a quota has been reached"),
	sqlitecodes.SQLITE_CORRUPT:       errDamaged,
	sqlitecodes.SQLITE_NOTADB:        errNoClub,
	sqlitecodes.SQLITE_CANTOPEN:      errForbidden,
	sqlitecodes.SQLITE_READONLY:      errForbidden,
}

// inWords replaces an error of SQLite's with its cause.
func inWords(err error) error {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		// Try the extended result code, and then its primary code.
		return cmp.Or(sqliteWords[failure.Code()], sqliteWords[failure.Code()&0xff], err)
	}
	return err
}
