package club

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

// together has some writes share one transaction, and returns their errors.
func (c *testClub) together(works ...func(*transaction) error) []error {
	batch := make([]*write, len(works))
	for i, work := range works {
		batch[i] = &write{work: work}
	}
	c.commit(batch)
	errs := make([]error, len(works))
	for i, w := range batch {
		errs[i] = w.err
	}
	return errs
}

func ban(name string, then func(*transaction) error) func(*transaction) error {
	return func(tx *transaction) error {
		tx.do(`INSERT INTO banned VALUES (?)`, name)
		return then(tx)
	}
}

func succeed(*transaction) error { return nil }

func TestAWriteThatSharesACommitFailsAlone(t *testing.T) {
	for words, fail := range map[string]func(*transaction) error{
		"refused":       func(*transaction) error { return errors.New("refused") },
		"has a fault":   func(*transaction) error { panic("a bug") },
		"no such table": func(tx *transaction) error { return run(tx, `DELETE FROM missing`) },
		"UNIQUE":        func(tx *transaction) error { return run(tx, `INSERT OR ROLLBACK INTO banned VALUES ('b')`) },
	} {
		c := newClub(t)
		errs := c.together(ban("a", succeed), ban("b", fail), ban("c", succeed))
		check(t, errors.Join(errs[0], errs[2]))
		refused(t, errs[1], words)
		same(t, words, must(rows(c.reader, oneField[string], `SELECT fingerprint FROM banned ORDER BY 1`)), []string{"a", "c"})
	}
}

func TestWritersThatWaitAreNeverRefusedAndShareOneCommit(t *testing.T) {
	const crowd = 50
	c := newClub(t)
	c.options.WriteWait = time.Nanosecond
	began, finish := make(chan struct{}), make(chan struct{})
	var writers sync.WaitGroup
	writers.Go(func() { _ = c.change(func(*transaction) error { close(began); <-finish; return nil }) })
	<-began
	transactions := map[*transaction]bool{}
	for i := range crowd {
		writers.Go(func() {
			err := c.change(ban(fmt.Sprint(i), func(tx *transaction) error { transactions[tx] = true; return nil }))
			if err != nil || !c.Bans(fmt.Sprint(i), "") {
				t.Errorf("write %d is not stored: %v", i, err)
			}
		})
	}
	for waiting := 0; waiting < crowd; runtime.Gosched() {
		c.mu.Lock()
		waiting = len(c.writes)
		c.mu.Unlock()
	}
	close(finish)
	writers.Wait()
	same(t, "transactions", len(transactions), 1)
}

func TestAnotherProgramsLockIsBlamedAndLogged(t *testing.T) {
	c := newClub(t)
	log := c.keepLog()
	c.options.WriteWait = time.Millisecond
	defer c.holdDatabase()()
	refused(t, c.Say("hello"), "locked by another program")
	same(t, "logged", strings.Contains(log.String(), "refused a write"), true)
}
