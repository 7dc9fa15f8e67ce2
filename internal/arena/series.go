package arena

import (
	"context"
	"errors"
	"sync"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/sim"
)

// mostUnseen is how many games in a row may be forfeited in placing before a
// series ends. Such games leave nothing to show.
const mostUnseen = 3

// Series plays the games that Play would, but one at a time and on demand.
type Series struct {
	run  sim.Run
	stop context.CancelFunc

	mu      sync.Mutex
	worker  worker
	results Results
	err     error
}

// Series returns the run's games, none of them played yet. It must be closed.
func (a Arena) Series(run sim.Run) *Series {
	ctx, stop := context.WithCancel(context.Background())
	return &Series{run: run, stop: stop, worker: worker{ctx: ctx, arena: &a}, results: a.newResults()}
}

// Next plays a game and returns its record, or false if there are no more.
func (s *Series) Next() (record.Record, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for range mostUnseen {
		number := s.results.Games() + 1
		if number > s.run.Games || s.err != nil || s.worker.ctx.Err() != nil {
			break
		}
		var game duel
		game, s.err = s.worker.duel(s.worker.arena.Pairs(), number, s.run.Seed.Branch(int(number)))
		if s.err != nil {
			break
		}
		wins := s.results.Pairs[game.pair].Wins
		game.record.Score = engine.Score{int(wins[engine.One]), int(wins[engine.Two])}
		s.results.add(game)
		s.err = s.worker.arena.save(game)
		if game.record.Battleship != nil {
			return game.record, true
		}
	}
	return record.Record{}, false
}

// Close abandons a game in play, stops the bots and returns the results so far,
// which hold even with an error.
func (s *Series) Close() (Results, error) {
	s.stop()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.worker.close()
	if errors.Is(s.err, context.Canceled) {
		return s.results, nil
	}
	return s.results, s.err
}
