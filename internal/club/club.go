// Package club keeps a club in SQLite: its members, their challenges, games and
// ratings, and a library for each. It draws no screen and opens no connection.
//
// A game is a row in the database. It has a table.Table in memory only while somebody
// plays or watches it, and its deadline is a column, not a timer.
//
// Locks are taken in this order: an openTable's, a table's own, the database,
// Club.mu. Nothing waits while it holds Club.mu.
package club

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/warroom/internal/club/membership"
)

// The limits, each of which is far above what a school needs.
const (
	MaxMembers = 10_000
	MaxKeys    = 20    // of one member
	MaxGames   = 100   // unfinished games with others, and challenges sent, of one member
	MaxSaved   = 5_000 // other saved games of one member
	maxCached  = 500   // results kept for one member
)

// defaultWriteWait lets a move that cannot be saved be refused within two seconds.
const defaultWriteWait = 1400 * time.Millisecond

// Options describes a club. Whatever is zero has a default.
type Options struct {
	// The club remembers these two from its latest server.
	Name     string
	Patience time.Duration // how long a game or a challenge waits for somebody

	MustExist bool // make no club where there is none
	Now       func() time.Time
	Log       *slog.Logger
	// WriteWait is how long a write waits for another program's to end, before it is refused.
	WriteWait time.Duration
}

// Club is an open database, and the visits to it that this process serves.
type Club struct {
	options        Options
	path           string
	reader, writer pool
	secret         string
	stop           func() // undoes Start

	newsAdded  chan struct{}
	latestNews atomic.Int64 // the id of the latest item that a sweep has seen

	wasLocked bool        // the latest transaction could not begin in time; only commit touches it
	hasFailed atomic.Bool // a transaction has failed since the last sweep

	mu         sync.Mutex
	writes     []*write // that wait for the next transaction
	committing bool     // commitAll is running
	tables     map[membership.GameNumber]*openTable
	visits     map[MemberID][]*Member
	sitting    map[memberGame]int
	claims     map[claim]*Member
	refreshDue bool // every lobby is about to be told of a change
}

// Open opens a club's database, and upgrades it if need be. It makes one only where there is no file.
func Open(path string, options Options) (*Club, error) {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	options.WriteWait = cmp.Or(options.WriteWait, defaultWriteWait)
	if options.Now == nil {
		options.Now = time.Now
	}
	c := &Club{
		options: options, path: path, stop: func() {},
		newsAdded: make(chan struct{}, 1),
		writer:    connect(path, "mode=rw", options.Log), reader: connect(path, "mode=rw", options.Log),
		tables: map[membership.GameNumber]*openTable{},
		visits: map[MemberID][]*Member{}, sitting: map[memberGame]int{}, claims: map[claim]*Member{},
	}
	c.writer.faults = c.reader.faults
	c.writer.SetMaxOpenConns(1)
	c.reader.SetMaxOpenConns(maxReaders)
	c.reader.SetMaxIdleConns(maxReaders)
	err := c.prepare()
	if err == nil {
		err = c.readOptions()
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, inWords(err)), c.Close())
	}
	return c, nil
}

// readOptions reads the club's secret, and what it remembers in place of the options that were not given.
func (c *Club) readOptions() error {
	stored, err := row(c.reader, func(o *Options) []any { return []any{&c.secret, &o.Name, &o.Patience} },
		`SELECT secret, name, patience FROM club`)
	c.options.Name = cmp.Or(c.options.Name, stored.Name)
	c.options.Patience = cmp.Or(c.options.Patience, stored.Patience*time.Millisecond)
	return err
}

// Start makes this process the club's one server, which enforces the deadlines until Close.
func (c *Club) Start() error {
	held, err := lock(c.path)
	if err != nil {
		return err
	}
	if err := checkIntegrity(c.reader, "(keys)"); err != nil { // a damaged index could make a member's key unknown
		c.options.Log.Error("rebuilding the index of keys", "error", err, "failure", c.exec(`REINDEX keys`))
	}
	if err := c.resumeRecount(); err != nil {
		c.options.Log.Error("cannot finish voiding games", "error", err)
	}
	c.Sweep()
	done := make(chan struct{})
	var sweeping sync.WaitGroup
	sweeping.Go(func() {
		for ticks := time.Tick(sweepEvery); ; c.Sweep() {
			select {
			case <-ticks:
			case <-done:
				return
			}
		}
	})
	c.stop = sync.OnceFunc(func() {
		close(done)
		sweeping.Wait()
		_ = held.Unlock()
	})
	return nil
}

// Close closes the database. Every visit must have been closed.
func (c *Club) Close() error {
	c.stop()
	return errors.Join(c.reader.Close(), c.writer.Close())
}

// SetLine notes the line that reaches the server, such as "ssh -p 2222 CODE@192.0.2.7".
func (c *Club) SetLine(line string) error { return c.exec(`UPDATE club SET line = ?`, line) }

// Line returns the line that reaches the server, with a code in it.
func (c *Club) Line(code string) (string, error) {
	line, err := value[string](c.reader, `SELECT line FROM club`)
	return strings.Replace(line, "CODE", code, 1), err
}

func (c *Club) now() int64 { return c.options.Now().UnixMilli() }

func (c *Club) newDeadline() int64 { return c.now() + c.options.Patience.Milliseconds() }
