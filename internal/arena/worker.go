package arena

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/bot"
)

// worker plays one game at a time, with its own process of each bot.
type worker struct {
	ctx   context.Context
	arena *Arena
	bots  map[int]*bot.Bot // by the player's index
}

// side is a player for the length of one game.
type side struct {
	*worker
	player Player
	bot    *bot.Bot // nil for a level
	rng    *rand.Rand
}

// side seats the player with the given index.
func (w *worker) side(index int, seed engine.Seed) (side, error) {
	player := w.arena.Players[index]
	if player.Command != "" && w.bots[index] == nil {
		program, err := bot.New(player.Command, w.arena.MoveTime)
		if err != nil {
			return side{}, err
		}
		if w.bots == nil {
			w.bots = map[int]*bot.Bot{}
		}
		w.bots[index] = program
		// An interruption does not wait for a slow answer.
		context.AfterFunc(w.ctx, program.Close)
	}
	return side{w, player, w.bots[index], seed.Rand()}, nil
}

func (w *worker) close() {
	var closing sync.WaitGroup
	for _, program := range w.bots {
		closing.Go(program.Close)
	}
	closing.Wait()
}

// fleet begins a game.
func (s side) fleet() (battleship.Fleet, error) {
	if s.bot == nil {
		return ai.Player{Level: s.player.Level}.Fleet(s.arena.Rules, s.rng), nil
	}
	asked := time.Now()
	fleet, err := s.bot.Fleet(s.arena.Rules, s.rng)
	return fleet, s.check(asked, err)
}

// fire takes the turn of the seat to move.
func (s side) fire(game *battleship.Game) error {
	view := game.View(game.Public().Turn)
	squares, err := s.shots(view)
	if err == nil {
		_, err = game.Fire(view.Seat, squares...)
	}
	return err
}

func (s side) shots(view battleship.View) ([]battleship.Square, error) {
	if s.bot == nil {
		return ai.Player{Level: s.player.Level}.Shots(view, s.rng), nil
	}
	asked := time.Now()
	squares, err := s.bot.Shots(view)
	return squares, s.check(asked, err)
}

func (s side) gameOver(view battleship.View) {
	if s.bot != nil {
		s.bot.GameOver(view)
	}
}

// check returns the error of an answer, and reports it if it is a late one. A
// bot that was stopped by an interruption has not forfeited.
func (s side) check(asked time.Time, err error) error {
	if s.ctx.Err() != nil {
		return context.Canceled
	}
	forfeit, ok := asForfeit(err)
	if ok && forfeit.Line == "" { // it was never asked, so the run cannot go on
		return fmt.Errorf("the bot %s %s", s.player.Name, forfeit.Reason)
	}
	if ok && s.arena.Late != nil && time.Since(asked) >= s.arena.MoveTime {
		s.arena.Late(s.player, *forfeit)
	}
	return err
}

func asForfeit(err error) (*bot.Forfeit, bool) { return errors.AsType[*bot.Forfeit](err) }
