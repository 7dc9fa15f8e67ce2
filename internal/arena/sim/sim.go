// Package sim plays games without a screen, by the same rules and with the
// same players as on it, and sums them up.
package sim

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"example.com/warroom/engine"
)

// Run says how many games to play, and from what seed.
type Run struct {
	Games int64
	Seed  engine.Seed
	// Started, if set, counts the games begun, for a progress bar to read.
	Started *atomic.Int64
	// HeldUpBy, if set, is where an arena keeps the name of a slow bot while it plays.
	HeldUpBy *atomic.Pointer[string]
}

// PlayInParallel plays the run's games on the given number of goroutines, until they
// are done or ctx is, and returns each goroutine's results. A game's seed
// depends only on its number, so it does not matter which goroutine plays it.
func PlayInParallel[Results any](ctx context.Context, run Run, workers int, play func(part *Results, number int64, seed engine.Seed)) []*Results {
	next := cmp.Or(run.Started, new(atomic.Int64))
	parts := make([]*Results, workers)
	var group sync.WaitGroup
	for i := range parts {
		parts[i] = new(Results)
		group.Go(func() {
			for ctx.Err() == nil {
				game := next.Add(1)
				if game > run.Games {
					return
				}
				play(parts[i], game, run.Seed.Branch(int(game)))
			}
		})
	}
	group.Wait()
	return parts
}

func allCores() int { return runtime.GOMAXPROCS(0) }
