package arena

import (
	"context"
	"sync"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/sim"
)

// Solo counts the shots that the first player needs for the fleets that
// sim.Battleship would draw. Forfeited games are not among the shots.
func (a Arena) Solo(ctx context.Context, run sim.Run, fleets sim.Fleets) (sim.Tally, Forfeits, error) {
	var tally sim.Tally
	var forfeits Forfeits
	var counting sync.Mutex
	err := a.onAllCores(ctx, run, func(w *worker, number int64, seed engine.Seed) error {
		shots, err := w.shotsToSink(fleets.Draw(a.Rules, seed.Branch(0).Rand()), seed.Branch(1))
		counting.Lock()
		defer counting.Unlock()
		if forfeit, ok := asForfeit(err); ok {
			forfeits.add(number, *forfeit)
			return nil
		}
		if err == nil {
			tally.Add(shots, 1)
		}
		return err
	})
	return tally, forfeits, err
}

func (w *worker) shotsToSink(fleet battleship.Fleet, seed engine.Seed) (int, error) {
	shooter, err := w.side(0, seed)
	if err != nil {
		return 0, err
	}
	return sim.ShotsToSink(w.arena.Rules, fleet, shooter)
}
