package arena

import (
	"context"
	"sync"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/arena/sim"
)

// Series plays the games that Play would, but one at a time and on demand. It
// benches nobody.
type Series struct {
	mu     sync.Mutex
	worker worker
}

// Series returns the run's games, none of them played yet. It must be closed.
func (a Arena) Series(run sim.Run) *Series {
	return &Series{worker: worker{contest: a.begin(context.Background(), run)}}
}

// Next plays a game and returns its record, or false if there are no more. A game
// that is forfeited in placing leaves nothing to show, and a few in a row end the series.
func (s *Series) Next() (record.Record, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	w := &s.worker
	for range chances {
		number := w.results.Games() + 1
		if number > w.run.Games || w.ctx.Err() != nil {
			break
		}
		game, ok := w.play(number)
		if !ok {
			break
		}
		wins := w.results.Pairs[game.pair].Wins
		game.record.Score = engine.Score{int(wins[engine.One]), int(wins[engine.Two])}
		w.count(game)
		if game.record.Battleship != nil {
			return game.record, true
		}
	}
	return record.Record{}, false
}

// Close abandons a game in play, stops the bots and returns the results so far,
// which are valid even with an error.
func (s *Series) Close() (Results, error) {
	err := s.worker.end()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.worker.close()
	return s.worker.results, err
}
