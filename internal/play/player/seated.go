package player

import (
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/internal/play/pool"
	"example.com/warroom/internal/play/table"
)

// The branches of a game's seed. Branch 0 is for a person's scatters, which
// therefore change nothing that a level does.
const (
	fleetBranch = iota + 1
	shotsBranch
)

// retryAfter is the wait before a move that could not be saved is made again.
const retryAfter = 2 * time.Second

// seated is a player at a table.
type seated struct {
	Player
	seat  *table.Occupant
	seeds func(round int) engine.Seed
	run   func(job func())
	wakes atomic.Int64 // calls of wake that answerWakes has yet to act on
}

// Sit has a player move for a seat whenever it is due to, for as long as the
// seat is held. seeds gives the seed of each game. run starts a job in the
// background and returns at once; a player with nothing to do has no job.
func Sit(seat *table.Occupant, player Player, seeds func(round int) engine.Seed, run func(job func())) {
	s := &seated{Player: player, seat: seat, seeds: seeds, run: run}
	seat.OnUpdate(s.wake)
}

func (s *seated) wake() {
	if s.wakes.Add(1) == 1 {
		s.run(s.answerWakes)
	}
}

func (s *seated) answerWakes() {
	for wakes := s.wakes.Load(); wakes > 0; wakes = s.wakes.Add(-wakes) {
		switch err := s.act(); {
		case errors.Is(err, table.ErrNotSaved): // not the player's fault, so no forfeit
			time.AfterFunc(retryAfter, s.wake)
		case errors.Is(err, pool.ErrCancelled): // the match is closing, and can be continued later
		case err != nil:
			s.seat.Forfeit(err.Error())
		}
	}
}

// act catches up with the table and makes the move that is due, if any. The
// table refuses a move that has become stale meanwhile, and the forfeit for it.
func (s *seated) act() (forfeit error) {
	defer func() {
		// This runs in the background, where a panic would end the program and all its games.
		if cause := recover(); cause != nil {
			forfeit = fmt.Errorf("internal error: %v", cause)
		}
	}()
	for update, ok := s.seat.Next(nil); ok; update, ok = s.seat.Next(nil) {
		ending := update.Event == table.GameEnded || update.Event == table.Resigned || update.Event == table.Forfeited
		if ending && update.State.Outcome.Over() {
			s.seat.Notice(s.GameOver(update.State.View))
		}
	}
	state := s.seat.State()
	switch seed := s.seeds(state.Round); {
	case state.Forfeit != "" || s.seat.Ended():
	case !state.Ready[state.Seat]:
		fleet, err := s.Fleet(state.Rules, seed.Branch(fleetBranch).Rand())
		if err != nil {
			return err
		}
		return s.seat.Place(fleet)
	case state.Firing() && state.Turn == state.Seat:
		squares, err := s.Shots(state.View, seed.Branch(shotsBranch).Branch(len(state.Volleys)).Rand())
		if err != nil {
			return err
		}
		return s.seat.Fire(squares)
	}
	return nil
}
