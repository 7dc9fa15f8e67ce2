package arena

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/bot"
	"example.com/warroom/internal/player"
)

// worker plays one game at a time, with its own process of each bot.
type worker struct {
	ctx   context.Context
	arena *Arena
	bots  map[int]*bot.Bot // by the player's index
}

// side seats the player with the given index for one game.
func (w *worker) side(index int, seed engine.Seed) (player.Side, error) {
	entrant := w.arena.Players[index]
	if entrant.Command == "" {
		return player.Side{Player: player.NewLevel(entrant.Level), Rand: seed.Rand()}, nil
	}
	if w.bots[index] == nil {
		program, err := bot.New(entrant.Command, w.arena.MoveTime)
		if err != nil {
			return player.Side{}, err
		}
		if w.bots == nil {
			w.bots = map[int]*bot.Bot{}
		}
		w.bots[index] = program
		// An interruption does not wait for a slow answer.
		context.AfterFunc(w.ctx, program.Close)
	}
	return player.Side{Player: player.OfBot(checkedBot{w.bots[index], w, entrant}), Rand: seed.Rand()}, nil
}

func (w *worker) close() {
	var closing sync.WaitGroup
	for _, program := range w.bots {
		closing.Go(program.Close)
	}
	closing.Wait()
}

// checkedBot is a bot whose errors go through check.
type checkedBot struct {
	*bot.Bot
	*worker
	player Player
}

func (s checkedBot) Fleet(rules battleship.Rules, rng *rand.Rand) (battleship.Fleet, error) {
	fleet, err := s.Bot.Fleet(rules, rng)
	return fleet, s.check(err)
}

func (s checkedBot) Shots(view battleship.View) ([]battleship.Square, error) {
	squares, err := s.Bot.Shots(view)
	return squares, s.check(err)
}

// check returns the error of an answer, and reports it if it is a late one. A
// bot that was stopped by an interruption has not forfeited.
func (s checkedBot) check(err error) error {
	if s.ctx.Err() != nil {
		return context.Canceled
	}
	forfeit, ok := asForfeit(err)
	if ok && forfeit.Line == "" { // it was never asked, so the run cannot go on
		return fmt.Errorf("the bot %s %s", s.player.Name, forfeit.Reason)
	}
	if ok && forfeit.Late && s.arena.Late != nil {
		s.arena.Late(s.player, *forfeit)
	}
	return err
}

func asForfeit(err error) (*bot.Forfeit, bool) { return errors.AsType[*bot.Forfeit](err) }
