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
	"slices"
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

// Keeper saves the games of a table. The table is locked while it does, so it
// must not call the table.
type Keeper interface {
	// Keep saves the game in play, and returns when it may be shown. An error
	// refuses the move.
	Keep(game Game) error
	// Release ends the game in play: the next Keep is of another.
	Release()
}

// Options is what a table needs besides a game.
type Options struct {
	Keeper     Keeper
	Now        func() time.Time
	Tossed     bool    // a toss chose who shoots first
	Unnamed    [2]bool // who has yet to give a name
	FiresAhead bool    // a player may fire out of turn, unless the rules are salvo
}

// Table is a run of games between the same two players.
type Table struct {
	mu            sync.Mutex
	options       Options
	subscriptions []*Subscription
	closed        bool

	header record.Header
	// extras is the part of the record that game does not hold, such as the tips.
	extras   record.Battleship
	game     *battleship.Game
	ahead    [2][]battleship.Square
	round    int                 // how many rematches have begun
	previous [2]battleship.Fleet // of the game before this one
	notes    notes

	attended  [2]bool // somebody has sat there since the table was opened
	suspended [2]bool
}

// notes is what is known of one game besides its record.
type notes struct {
	rematch [2]bool
	forfeit string
	noticed Habits
}

// ErrNotSaved refuses a move that the Keeper could not save.
var ErrNotSaved = errors.New("that move could not be saved, so it was not made")

var errClosed = errors.New("the host has left")

// Open returns a table at which a game goes on, or says why it is not legal.
func Open(from Game, options Options) (*Table, error) {
	t := &Table{options: options}
	if err := t.load(from); err != nil {
		options.Keeper.Release()
		return nil, err
	}
	t.options.FiresAhead = options.FiresAhead && !from.Battleship.Rules.Salvo
	t.landShotsAhead() // a crash may have come between a shot and the reply
	return t, nil
}

// Rename changes the name of a seat's player, without saving.
func (t *Table) Rename(seat engine.Seat, name string) {
	defer t.lock()()
	t.header.Players[seat].Name = name
	t.announce("")
}

// Forfeit ends a battle as a loss for a seat, for a reason such as "ran out of
// time". It does nothing unless due, which is called under the table's lock,
// agrees: so a move that has just been made is never too late.
func (t *Table) Forfeit(seat engine.Seat, reason string, due func() bool) error {
	defer t.lock()()
	if !due() {
		return nil
	}
	err := t.move(func() error { return t.resign(seat, reason) })
	if err == nil {
		t.announce(Resigned)
	}
	return err
}

// Cancel closes the table of a game that has ended with no result, and tells everybody.
func (t *Table) Cancel() {
	t.Close()
	defer t.lock()()
	t.announce(Cancelled)
}

// Close releases the game, and refuses all further moves.
func (t *Table) Close() {
	defer t.lock()()
	t.closed = true
	t.options.Keeper.Release()
}

// lock locks the table, and returns the function that unlocks it.
func (t *Table) lock() (unlock func()) {
	t.mu.Lock()
	return t.mu.Unlock
}

// The methods below need the lock.

// load puts a game on the table.
func (t *Table) load(from Game) error {
	game, err := from.Battleship.Replay()
	if err != nil {
		return err
	}
	t.header, t.extras, t.game, t.ahead = from.Header, *from.Battleship, game, from.Ahead
	t.mark(t.extras.Marked)
	return nil
}

// move makes a move and saves the game. If it cannot be saved, the move is taken back.
func (t *Table) move(try func() error) error {
	if t.closed {
		return errClosed
	}
	before := Game{t.record(), t.ahead}
	if err := try(); err != nil {
		return err
	}
	t.header.Played = t.options.Now()
	if err := t.options.Keeper.Keep(Game{t.record(), t.ahead}); err != nil {
		return errors.Join(fmt.Errorf("%w: %w", ErrNotSaved, err), t.load(before))
	}
	return nil
}

// fire fires in turn.
func (t *Table) fire(seat engine.Seat, squares ...battleship.Square) error {
	_, err := t.game.Fire(seat, squares...)
	if err == nil {
		t.endTurn()
	}
	return err
}

// shotEvent returns the event for a shot that a seat has just fired in turn.
func (t *Table) shotEvent(seat engine.Seat) Event {
	switch game := t.game.Public(); {
	case game.Outcome.Over():
		return GameEnded
	case game.Turn == seat:
		return TurnKept
	default:
		return TurnPassed
	}
}

func (t *Table) record() record.Record {
	moves, extras := record.OfBattleship(t.game, t.extras.First), &t.extras
	moves.SharedScreen, moves.TipsAllowed, moves.Tips = extras.SharedScreen, extras.TipsAllowed, extras.Tips
	moves.Daily, moves.Practice, moves.Marked, moves.Tipped = extras.Daily, extras.Practice, extras.Marked, extras.Tipped
	moves.Forfeit, moves.Learned = extras.Forfeit, extras.Learned
	return record.Record{Header: t.header, Battleship: moves}
}

// mark keeps those of some squares that could be part of the next salvo.
func (t *Table) mark(squares []battleship.Square) {
	game := t.game.Public()
	t.extras.Marked = nil
	for _, square := range squares {
		room := game.Firing() && game.Rules.Salvo && len(t.extras.Marked) < game.ShotsDue()
		if room && !slices.Contains(t.extras.Marked, square) && game.Rules.CheckTarget(game.Seas[game.Turn.Other()], square) == nil {
			t.extras.Marked = append(t.extras.Marked, square)
		}
	}
}

// endTurn forgets what was entered in a turn and, at the end of the game, the
// shots that were fired ahead of it.
func (t *Table) endTurn() {
	t.extras.Marked, t.extras.Tipped = nil, false
	if t.game.Public().Outcome.Over() {
		t.ahead = [2][]battleship.Square{}
	}
}

// resign ends the game as a loss for a seat. The reason is "" if it chose to.
func (t *Table) resign(seat engine.Seat, reason string) error {
	err := t.game.Resign(seat)
	if err == nil {
		t.extras.Forfeit = reason
		t.endTurn()
	}
	return err
}

// allowsTips reports whether a seat may take tips. Against a program it always may.
func (t *Table) allowsTips(seat engine.Seat) bool {
	return t.header.Players[seat.Other()].Kind.Program() || t.extras.TipsAllowed[seat]
}

// startRematch clears both seas and lets the other player shoot first.
func (t *Table) startRematch() {
	last := t.game.Public()
	t.options.Keeper.Release()
	t.options.Tossed = false
	t.header.Score = t.header.Score.After(last.Outcome)
	t.extras.First, t.extras.Tips, t.extras.Forfeit, t.extras.Learned = t.extras.First.Other(), [2]int{}, "", [2]bool{}
	t.game, t.round, t.previous, t.notes = battleship.New(last.Rules, t.extras.First), t.round+1, last.Revealed, notes{}
	t.announce(RematchBegan)
}
