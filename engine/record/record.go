// Package record keeps what happened in a game, and reads and writes it as
// JSON. docs/saved-games.md describes the format.
//
// A record holds moves and never a seed. Loading replays them through the same
// checks as live play, and runs no computer player and no random source, so
// both can change without changing a saved game.
package record

import (
	"errors"
	"fmt"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
)

// Game names one of the games.
type Game string

// The games.
const (
	BattleshipGame Game = "battleship"
	WarGame        Game = "war"
)

// Kind says what sort of player sat in a seat.
type Kind string

// The kinds of player. Easy to Master are the computer's levels.
const (
	Person Kind = "person" // at the keyboard
	Guest  Kind = "guest"  // over SSH
	Easy   Kind = "easy"
	Normal Kind = "normal"
	Hard   Kind = "hard"
	Master Kind = "master"

	randomKind  Kind = "random"  // a baseline
	densityKind Kind = "density" // a baseline
	Bot         Kind = "bot"     // somebody's program; its command is never in a record
	Nobody      Kind = "nobody"  // the second seat of a daily sea
)

// Computer reports whether the kind is one of the computer's levels.
func (k Kind) Computer() bool { return k == Easy || k == Normal || k == Hard || k == Master }

// Program reports whether the kind is a level, a baseline or a bot.
func (k Kind) Program() bool { return k.Computer() || k == randomKind || k == densityKind || k == Bot }

// Player is whoever sat in a seat.
type Player struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
}

// Header is what records of both games have.
type Header struct {
	Played  time.Time // when the latest move was made
	Players [2]Player
	Score   engine.Score // before this game
}

// Names returns the players' names.
func (h Header) Names() [2]string { return [2]string{h.Players[0].Name, h.Players[1].Name} }

// Record is one game, finished or not. Exactly one of Battleship and War is set.
type Record struct {
	Header
	Battleship *Battleship
	War        *War
}

var errNoGame = errors.New("it holds no game")

// Game returns the game that the record holds, or "" if it holds none.
func (r Record) Game() Game {
	switch {
	case r.Battleship != nil:
		return BattleshipGame
	case r.War != nil:
		return WarGame
	default:
		return ""
	}
}

// Battleship is the moves of a game of Battleship.
type Battleship struct {
	Rules        battleship.Rules
	First        engine.Seat
	SharedScreen bool
	Fleets       [2]battleship.Fleet
	Confirmed    [2]bool
	Volleys      [][]battleship.Square

	Resigned    bool // Resigner gave up after the last volley
	Resigner    engine.Seat
	Forfeit     string  // why Resigner lost if they did not choose to, such as "ran out of time"
	Learned     [2]bool // each seat is a level that fired by what it had learned of the other
	TipsAllowed [2]bool // to each seat, by the set-up
	Tips        [2]int  // used by each seat
	// Daily is the date of a daily sea, as YYYY-MM-DD, or "". It makes the game
	// a solo one, whose second player is Nobody.
	Daily    string
	Practice bool // the daily sea does not count for the streak

	// Of the turn in play. They change no result, so whatever does not fit is dropped.
	Marked []battleship.Square // for a salvo that has not been fired
	Tipped bool                // a tip has been counted
}

// OfBattleship returns the moves made so far in a game, in which the seat
// first had the first shot.
func OfBattleship(game *battleship.Game, first engine.Seat) *Battleship {
	public := game.Public()
	moves := &Battleship{Rules: public.Rules, First: first, Confirmed: public.Ready}
	if winner, _ := public.Outcome.Winner(); public.Resigned {
		moves.Resigned, moves.Resigner = true, winner.Other()
	}
	for _, seat := range engine.Seats() {
		moves.Fleets[seat] = game.View(seat).Fleet
	}
	for _, volley := range public.Volleys {
		moves.Volleys = append(moves.Volleys, volley.Squares())
	}
	return moves
}

// Replay makes the moves in a new game, or says which of them is illegal.
func (b *Battleship) Replay() (*battleship.Game, error) {
	if b == nil {
		return nil, errNoGame
	}
	if err := b.Rules.Validate(); err != nil {
		return nil, fmt.Errorf("rules: %w", err)
	}
	game, err := b.start()
	if err != nil {
		return nil, err
	}
	for i, squares := range b.Volleys {
		if _, err := game.Fire(game.Public().Turn, squares...); err != nil {
			return nil, fmt.Errorf("shot %d: %w", i+1, err)
		}
	}
	if b.Resigned {
		if err := game.Resign(b.Resigner); err != nil {
			return nil, fmt.Errorf("resigned: %w", err)
		}
	}
	return game, nil
}

// start returns the game before its first shot.
func (b *Battleship) start() (*battleship.Game, error) {
	if b.Daily != "" {
		if b.First != engine.One || len(b.Fleets[engine.One]) > 0 || b.Confirmed != [2]bool{true, true} {
			return nil, errors.New("in a daily sea, player 1 has no ships and shoots first, " +
				"and both fleets are confirmed")
		}
		game, err := battleship.NewSolo(b.Rules, b.Fleets[engine.Two])
		if err != nil {
			return nil, fmt.Errorf("fleet 2: %w", err)
		}
		return game, nil
	}
	game := battleship.New(b.Rules, b.First)
	for _, seat := range engine.Seats() {
		err := game.Arrange(seat, b.Fleets[seat])
		if err == nil && b.Confirmed[seat] {
			err = game.Confirm(seat)
		}
		if err != nil {
			return nil, fmt.Errorf("fleet %d: %w", seat+1, err)
		}
	}
	return game, nil
}

// War is the moves of a game of War.
type War struct {
	Rules   war.Rules
	Deck    war.Deck     // as shuffled, before the deal
	Pickups [][]war.Card // for each round, the cards won as they went under the pile

	// Hands is how many people turn their own cards: 0 when watching, 1 for the
	// left player against the computer, or 2.
	Hands   int
	Paused  bool
	Pending int // how many events of the last round have not been shown yet
}

// Replay plays the rounds in a new game, or says which of them is illegal.
func (w *War) Replay() (*war.Game, error) {
	if w == nil {
		return nil, errNoGame
	}
	if err := w.Rules.Validate(); err != nil {
		return nil, fmt.Errorf("rules: %w", err)
	}
	if !w.Deck.Complete() {
		return nil, errors.New("the deck does not hold each card once")
	}
	if w.Hands < 0 || w.Hands > 2 {
		return nil, fmt.Errorf("hands is %d, not 0, 1 or 2", w.Hands)
	}
	game := war.New(w.Rules, w.Deck.Deal())
	last, err := game.Restore(w.Pickups)
	if err != nil {
		return nil, err
	}
	if w.Pending < 0 || w.Pending > len(last.Events) {
		return nil, fmt.Errorf("pending is %d, but the last round has %d events", w.Pending, len(last.Events))
	}
	return &game, nil
}
