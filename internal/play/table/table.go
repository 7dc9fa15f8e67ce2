// Package table referees Battleship. It is the only holder of a game in play.
//
// Whoever takes a seat can move for one side, and is told what that side may
// know. A watcher is told only what is public. The table does not know whether
// a screen, a level or a bot is at a seat, and it starts no goroutine. Each move
// is saved before anybody is told of it.
package table

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

// Game is all that is saved of a game in play.
type Game struct {
	record.Record
	Ahead [2][]battleship.Square // each seat's shots that wait for their turns
}

// Saver saves the games of a table, one move at a time. The next move waits for
// it, so it must not make one.
type Saver interface {
	// Save saves the game in play, and returns when it may be shown. An error
	// refuses the move.
	Save(game Game) error
	// Release ends the game in play: the next Save is of another.
	Release()
}

// Options is what a table needs besides a game.
type Options struct {
	Saver      Saver
	Now        func() time.Time
	Tossed     bool    // a toss chose who shoots first
	Unnamed    [2]bool // who has yet to give a name
	FiresAhead bool    // a player may fire out of turn, unless the rules are salvo
	Published  bool    // others may read the game once it is over
}

// Table is a run of games between the same two players.
type Table struct {
	// moving is held from the start of a move until everybody has been told of
	// it, and so for as long as the Saver takes. It is locked before mu.
	moving sync.Mutex
	closed error // why it takes no more moves

	// mu is never held while a game is saved, so looking at a table never waits.
	// It guards the rest. now and round change only under both locks.
	mu            sync.Mutex
	now           *position
	round         int                 // how many rematches have begun
	previous      [2]battleship.Fleet // of the game before this one
	options       Options
	subscriptions []*Subscription
	notes         notes
	attended      [2]bool // somebody has sat there since the table was opened
	suspended     [2]bool
}

// notes is the state of one game that is not saved in its record.
type notes struct {
	rematch [2]bool
	forfeit string
	noticed *Habits
}

// ErrNotSaved refuses a move that the Saver could not save.
var ErrNotSaved = errors.New("that move could not be saved, so it was not made")

var errClosed = errors.New("the host has left")

// Open returns a table at which a game goes on, or says why it is not legal.
func Open(from Game, options Options) (*Table, error) {
	now, err := positionOf(from)
	if err != nil {
		options.Saver.Release()
		return nil, err
	}
	t := &Table{now: now, options: options}
	t.options.FiresAhead = options.FiresAhead && !from.Battleship.Rules.Salvo
	if len(from.Ahead[now.game.Public().Turn]) > 0 { // an earlier release saved a shot apart from its reply
		if err := t.move(func(*position) error { return nil }, func() {}); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// Rename changes the name of a seat's player, without saving.
func (t *Table) Rename(seat engine.Seat, name string) {
	t.moving.Lock()
	defer t.moving.Unlock()
	renamed := *t.now
	renamed.header.Players[seat].Name = name
	t.show(&renamed, t.toEverybody(""))
}

// Forfeit ends a battle as a loss for a seat, for a reason such as "ran out of
// time". It does nothing unless due agrees. No move can be made between the two,
// so one that has just been made is never too late.
func (t *Table) Forfeit(seat engine.Seat, reason string, due func() bool) error {
	t.moving.Lock()
	defer t.moving.Unlock()
	if !due() {
		return nil
	}
	return t.move(func(p *position) error { return p.resign(seat, reason) }, t.toEverybody(Resigned))
}

// Cancel closes the table of a game that has ended with no result, and tells
// everybody. Any further move is refused with why.
func (t *Table) Cancel(why error) {
	t.close(why)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.announce(Cancelled)
}

// Close waits for any move that is being saved, releases the game, and refuses
// all further moves.
func (t *Table) Close() { t.close(errClosed) }

func (t *Table) close(why error) {
	t.moving.Lock()
	defer t.moving.Unlock()
	t.closed = why
	t.options.Saver.Release()
}

// move tries a move on a copy of the position, saves the copy, and only then
// shows it. The replies that were waiting for it are saved with it, so that a
// game can never be left between the two. It needs t.moving.
func (t *Table) move(try func(*position) error, tell func()) error {
	next, err := t.try(try)
	if err != nil {
		return err
	}
	next.header.Played = t.options.Now()
	steps, err := next.withReplies()
	if err != nil {
		return err
	}
	if err := t.options.Saver.Save(steps[len(steps)-1].saved()); err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	t.show(next, tell)
	for _, landed := range steps[1:] {
		t.show(landed, t.announceLanding)
	}
	return nil
}

// try returns the position after a move, or why that is refused. It needs t.moving.
func (t *Table) try(move func(*position) error) (*position, error) {
	if t.closed != nil {
		return nil, t.closed
	}
	next, err := positionOf(t.now.saved())
	if err != nil {
		return nil, err
	}
	return next, move(next)
}

// show puts a position on the table, and calls tell under t.mu. It needs t.moving.
func (t *Table) show(next *position, tell func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.now = next
	tell()
}

func (t *Table) toEverybody(event Event) func() { return func() { t.announce(event) } }

// startRematch needs both locks.
func (t *Table) startRematch() {
	t.options.Tossed = false
	t.previous, t.now = t.now.game.Public().Revealed, t.now.rematch()
	t.round, t.notes = t.round+1, notes{}
	t.announce(RematchBegan)
}
