package club

import (
	"cmp"
	"database/sql"
	"fmt"
	"runtime/debug"
)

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

// transact does work in one transaction, unless that fails.
func (db pool) transact(work func(tx *transaction) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	t := &transaction{tx: tx, faults: db.faults}
	if err := work(t); err != nil || t.failed != nil {
		return cmp.Or(t.failed, err)
	}
	return tx.Commit()
}

// inSavepoint does work, and undoes it alone if it fails. If t has failed afterwards, so has all its earlier work.
func (t *transaction) inSavepoint(work func(tx *transaction) error) (err error) {
	defer func() {
		if fault := recover(); fault != nil { // it must not take the other writers with it
			err = fmt.Errorf("the club has a fault: %v", fault)
			t.note(fmt.Errorf("%w\n%s", err, debug.Stack()))
		}
		if err = cmp.Or(t.failed, err); err != nil && t.failed == nil {
			t.do(`ROLLBACK TO work`)
		}
		t.do(`RELEASE work`)
	}()
	t.do(`SAVEPOINT work`)
	return work(t)
}
