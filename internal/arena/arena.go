// Package arena plays Battleship among bots, levels and baselines, and sums up
// who won and who forfeited.
package arena

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/bot"
	"example.com/warroom/internal/sim"
)

// Arena is some players and the terms on which they play.
type Arena struct {
	Players  []Player
	Rules    battleship.Rules
	MoveTime time.Duration
	// Save, if set, is given each game in which firing began, with its number.
	// Its error stops the run.
	Save func(number int64, game record.Record) error
	// Late, if set, is told of each forfeit that had to be waited for.
	Late func(Player, bot.Forfeit)
}

// Pairs returns every two of the players, by index.
func (a Arena) Pairs() [][2]int {
	var pairs [][2]int
	for one := range a.Players {
		for two := one + 1; two < len(a.Players); two++ {
			pairs = append(pairs, [2]int{one, two})
		}
	}
	return pairs
}

// Play plays the run's games on all cores. The pairs take turns, so a run that
// is cut short has treated them alike. The results hold even with an error.
func (a Arena) Play(ctx context.Context, run sim.Run) (Results, error) {
	results, pairs := a.newResults(), a.Pairs()
	var counting sync.Mutex
	err := a.onAllCores(ctx, run, func(w *worker, number int64, seed engine.Seed) error {
		game, err := w.duel(pairs, number, seed)
		if err != nil {
			return err
		}
		counting.Lock()
		results.add(game)
		counting.Unlock()
		return a.save(game)
	})
	return results, err
}

// onAllCores gives each of the run's games to a worker, until they are done,
// ctx is, or play fails. No bot is running when it returns.
func (a Arena) onAllCores(ctx context.Context, run sim.Run, play func(*worker, int64, engine.Seed) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var failure error
	var failed sync.Once
	var closing sync.WaitGroup
	for _, w := range sim.PlayInParallel(ctx, run, runtime.GOMAXPROCS(0), func(w *worker, number int64, seed engine.Seed) {
		w.ctx, w.arena = ctx, &a
		err := play(w, number, seed)
		if err != nil && !errors.Is(err, context.Canceled) {
			failed.Do(func() { failure = err })
			stop()
		}
	}) {
		closing.Go(w.close)
	}
	closing.Wait()
	return failure
}

func (a Arena) save(game duel) error {
	if a.Save == nil || game.record.Battleship == nil {
		return nil
	}
	return a.Save(game.number, game.record)
}
