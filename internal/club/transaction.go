package club

import (
	"database/sql"
	"errors"
	"fmt"
	"time"

	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"
)

var errLocked = errors.New("the club's database is locked by another program")

// change does work in one transaction, which is on the disk when it returns.
func (c *Club) change(work func(tx *sql.Tx) error) error {
	err := c.transact(work)
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		c.options.Log.Error("the database failed", "error", err)
		switch failure.Code() & 0xff { // without its extension
		case sqlitecodes.SQLITE_FULL:
			err = errors.New("the club's disk is full")
		case sqlitecodes.SQLITE_BUSY:
			err = errLocked
		}
	}
	c.wasLocked.Store(errors.Is(err, errLocked))
	return err
}

// transact waits for this process's other writes and for another's lock, and
// for no longer than Options.WriteWait in all.
func (c *Club) transact(work func(tx *sql.Tx) error) error {
	wait := c.options.WriteWait
	if c.wasLocked.Load() { // this write may have queued at its table behind the one that failed
		wait /= 5
	}
	deadline := time.Now().Add(wait)
	select {
	case c.writing <- struct{}{}:
		defer func() { <-c.writing }()
	case <-time.After(wait):
		return errLocked
	}
	if err := run(c.writer, fmt.Sprint(`PRAGMA busy_timeout = `, time.Until(deadline).Milliseconds())); err != nil {
		return err
	}
	tx, err := c.writer.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // too late after a commit
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// exec is change for one statement.
func (c *Club) exec(statement string, args ...any) error {
	return c.change(func(tx *sql.Tx) error { return run(tx, statement, args...) })
}
