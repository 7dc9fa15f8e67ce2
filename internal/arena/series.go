package arena

import (
	"context"
	"sync"
	"sync/atomic"

	"example.com/warroom/engine"
	"example.com/warroom/internal/arena/sim"
	"example.com/warroom/internal/play/match"
)

// Series plays the games that Play would, but one at a time and on demand. It
// benches nobody.
type Series struct {
	mu       sync.Mutex
	worker   worker
	unplaced int                    // forfeits in placing in a row
	seen     atomic.Pointer[func()] // counts the last game that was seen to its end, once
}

// Series returns the run's games, none of them played yet. It must be closed.
func (a Arena) Series(run sim.Run) *Series {
	return &Series{worker: worker{contest: a.begin(context.Background(), run)}}
}

// Next plays the game after the last that was seen, or reports false if there are
// no more. A few forfeits in placing in a row end the series.
func (s *Series) Next() (match.Watched, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.countSeen()
	w := &s.worker
	number := w.results.Games() + 1
	if number > w.run.Games || s.unplaced == chances || w.ctx.Err() != nil {
		return match.Watched{}, false
	}
	game, ok := w.play(number)
	if s.unplaced++; game.record.Battleship != nil {
		s.unplaced = 0
	}
	wins := w.results.Pairs[game.pair].Wins
	game.record.Score = engine.Score{int(wins[engine.One]), int(wins[engine.Two])}
	count := sync.OnceFunc(func() { w.count(game) })
	next := match.Watched{Record: game.record, Of: w.run.Games, Loser: game.loser, Seen: func() { s.seen.Store(&count) }}
	if game.forfeit != nil {
		next.Forfeit = game.forfeit.Reason
	}
	return next, ok
}

func (s *Series) countSeen() {
	if count := s.seen.Load(); count != nil {
		(*count)()
	}
}

// Close abandons a game in play, stops the bots and returns the results of the
// games seen, which are valid even with an error.
func (s *Series) Close() (Results, error) {
	s.countSeen()
	err := s.worker.end()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.worker.close()
	return s.worker.results, err
}
