// Package table referees Battleship. It is the only holder of a game in play.
//
// Whoever takes a Seat can move for one side, and is told what that side may
// know. A watcher is told only what is public. The table does not know whether
// a screen, a level or a bot is at a seat, and it starts no goroutine. Each move
// is saved before anybody is told of it.
package table

import (
	"errors"
	"slices"
	"sync"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

// Keeper saves the games of a table.
type Keeper interface {
	// Keep saves the game in play, and returns when it may be shown.
	Keep(game record.Record)
	// Release ends the game in play: the next Keep is of another.
	Release()
}

// Options is what a table needs besides a game.
type Options struct {
	Keeper  Keeper
	Now     func() time.Time
	Tossed  bool    // a toss chose who shoots first
	Unnamed [2]bool // who has yet to give a name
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
	noticed string
}

var errClosed = errors.New("the host has left")

// Open returns a table at which a game goes on, or says why it is not legal.
func Open(from record.Record, options Options) (*Table, error) {
	game, err := from.Battleship.Replay()
	if err != nil {
		options.Keeper.Release()
		return nil, err
	}
	t := &Table{options: options, header: from.Header, extras: *from.Battleship, game: game}
	t.mark(t.extras.Marked)
	return t, nil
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

// move makes a move and, unless it is refused, saves the game.
func (t *Table) move(try func() error) error {
	if t.closed {
		return errClosed
	}
	if err := try(); err != nil {
		return err
	}
	t.header.Played = t.options.Now()
	t.options.Keeper.Keep(t.record())
	return nil
}

func (t *Table) record() record.Record {
	moves, extras := record.OfBattleship(t.game, t.extras.First), &t.extras
	moves.SharedScreen, moves.TipsAllowed, moves.Tips = extras.SharedScreen, extras.TipsAllowed, extras.Tips
	moves.Daily, moves.Practice, moves.Marked, moves.Tipped = extras.Daily, extras.Practice, extras.Marked, extras.Tipped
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

// endTurn forgets what was entered in a turn.
func (t *Table) endTurn() { t.extras.Marked, t.extras.Tipped = nil, false }

// resign ends the game as a loss for a seat.
func (t *Table) resign(seat engine.Seat) error {
	err := t.game.Resign(seat)
	if err == nil {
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
	t.extras.First, t.extras.Tips = t.extras.First.Other(), [2]int{}
	t.game, t.round, t.previous, t.notes = battleship.New(last.Rules, t.extras.First), t.round+1, last.Revealed, notes{}
	t.announce(RematchBegan)
}
