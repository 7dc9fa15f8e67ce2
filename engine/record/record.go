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

// The kinds of player. The last three are the computer's levels.
const (
	Person Kind = "person" // at the keyboard
	Guest  Kind = "guest"  // over SSH
	Easy   Kind = "easy"
	Normal Kind = "normal"
	Hard   Kind = "hard"
)

// Computer reports whether the kind is one of the computer's levels.
func (k Kind) Computer() bool { return k == Easy || k == Normal || k == Hard }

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
}

// OfBattleship returns the moves made so far in a game, in which the seat
// first had the first shot. It returns nil for a nil game.
func OfBattleship(game *battleship.Game, first engine.Seat) *Battleship {
	if game == nil {
		return nil
	}
	public := game.Public()
	moves := &Battleship{Rules: public.Rules, First: first, Confirmed: public.Ready}
	for _, seat := range engine.Seats() {
		moves.Fleets[seat] = game.View(seat).Fleet
	}
	for _, volley := range public.Volleys {
		squares := make([]battleship.Square, len(volley.Shots))
		for i, shot := range volley.Shots {
			squares[i] = shot.Square
		}
		moves.Volleys = append(moves.Volleys, squares)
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
	if b.First > engine.Two {
		return nil, fmt.Errorf("first is %d, not 0 or 1", b.First)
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
	for i, squares := range b.Volleys {
		if _, err := game.Fire(game.Public().Turn, squares...); err != nil {
			return nil, fmt.Errorf("shot %d: %w", i+1, err)
		}
	}
	return game, nil
}

// War is the moves of a game of War.
type War struct {
	Rules   war.Rules
	Deck    war.Deck     // as shuffled, before the deal
	Pickups [][]war.Card // for each round, the cards won as they went under the pile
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
	game := war.New(w.Rules, w.Deck.Deal())
	if err := game.Restore(w.Pickups); err != nil {
		return nil, err
	}
	return &game, nil
}
