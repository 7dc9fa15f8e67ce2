package club

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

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

// transaction stops at its first error. SQLite may have rolled it back by then,
// and a later statement would be committed alone.
type transaction struct {
	tx     *sql.Tx
	failed error
	*faults
}

func (t *transaction) Exec(statement string, args ...any) (result sql.Result, _ error) {
	if t.failed == nil {
		result, t.failed = t.tx.Exec(statement, args...)
	}
	return result, t.failed
}

func (t *transaction) Query(query string, args ...any) (found *sql.Rows, _ error) {
	if t.failed == nil {
		found, t.failed = t.tx.Query(query, args...)
	}
	return found, t.failed
}

// do runs a statement whose error, if any, is left for Club.change to return.
func (t *transaction) do(statement string, args ...any) { _, _ = t.Exec(statement, args...) }

// change does work in one transaction, which is on the disk when it returns.
func (c *Club) change(work func(tx *transaction) error) error {
	err := c.transact(work)
	if _, ok := errors.AsType[*sqlite.Error](err); ok {
		c.options.Log.Error("the database failed", "error", err)
		c.hasFailed.Store(true)
		if err = inWords(err); errors.Is(err, errFull) {
			err = errors.New("the club's disk is full") // so that a member does not suspect their own disk
		}
	}
	c.wasLocked.Store(errors.Is(err, errLocked))
	return err
}

// transact waits for this process's other writes and for another's lock, and
// for no longer than Options.WriteWait in all.
func (c *Club) transact(work func(tx *transaction) error) error {
	wait := c.options.WriteWait
	if c.wasLocked.Load() { // wait less, as this move may already have waited behind the one that failed
		wait /= 5
	}
	deadline := time.Now().Add(wait)
	select {
	case c.writing <- struct{}{}:
		defer func() { <-c.writing }()
	case <-time.After(wait): // the earlier transaction may be waiting for either
		return fmt.Errorf("the disk is slow, or %w", errLocked)
	}
	if err := run(c.writer, fmt.Sprint(`PRAGMA busy_timeout = `, time.Until(deadline).Milliseconds())); err != nil {
		return err
	}
	tx, err := c.writer.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	t := &transaction{tx: tx, faults: c.reader.faults}
	if err := work(t); err != nil || t.failed != nil {
		return cmp.Or(t.failed, err)
	}
	return tx.Commit()
}

// exec is change for one statement.
func (c *Club) exec(statement string, args ...any) error {
	return c.change(func(tx *transaction) error { return run(tx, statement, args...) })
}
