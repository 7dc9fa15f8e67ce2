package club

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
)

// write is some work that waits for its commit.
type write struct {
	work func(tx *transaction) error
	err  error
	done chan struct{}
}

// change does work all or not at all, and returns once it is on the disk. Writes that wait
// share a transaction, and so one sync. If that fails, each is tried again
// alone, so work may run twice, and must change only the transaction and its own results.
func (c *Club) change(work func(tx *transaction) error) error {
	w := &write{work: work, done: make(chan struct{})}
	c.mu.Lock()
	if c.writes = append(c.writes, w); !c.committing {
		c.committing = true
		go c.commitAll()
	}
	c.mu.Unlock()
	<-w.done
	if _, ok := errors.AsType[*sqlite.Error](w.err); !ok {
		return w.err
	}
	c.options.Log.Error("the database refused a write", "error", w.err)
	c.hasFailed.Store(true)
	if errors.Is(inWords(w.err), errFull) {
		return errors.New("the club's disk is full") // so that a member does not suspect their own disk
	}
	return inWords(w.err)
}

// exec is change for one statement.
func (c *Club) exec(statement string, args ...any) error {
	return c.change(func(tx *transaction) error { return run(tx, statement, args...) })
}

// commitAll commits the writes that wait, until there are none.
func (c *Club) commitAll() {
	for {
		c.mu.Lock()
		batch := c.writes
		c.writes, c.committing = nil, len(batch) > 0
		c.mu.Unlock()
		if len(batch) == 0 {
			return
		}
		c.commit(batch)
		for _, w := range batch {
			close(w.done)
		}
	}
}

// commit gives each write of a batch its own result. It waits for another program's lock for Options.WriteWait at most.
func (c *Club) commit(batch []*write) {
	wait := c.options.WriteWait
	if c.wasLocked { // wait less, as these may already have waited behind the batch that failed
		wait /= 5
	}
	_ = run(c.writer, fmt.Sprint(`PRAGMA busy_timeout = `, wait.Milliseconds())) // if this fails, so does the next step
	err := c.writer.transact(func(tx *transaction) error {
		for _, w := range batch {
			if w.err = tx.inSavepoint(w.work); tx.failed != nil {
				break
			}
		}
		return nil
	})
	c.wasLocked = errors.Is(inWords(err), errLocked)
	alone := len(batch) == 1 || c.wasLocked
	for _, w := range batch {
		if err != nil && alone {
			w.err = err
		} else if err != nil {
			c.commit([]*write{w})
		}
	}
}
