package arena

import (
	"context"

	"example.com/warroom/engine"
	"example.com/warroom/internal/arena/sim"
)

// Solo counts the shots that the first player needs for the fleets that
// sim.Battleship would draw. Forfeited games are not among the shots.
func (a Arena) Solo(ctx context.Context, run sim.Run, fleets sim.Fleets) (sim.Tally, Forfeits, error) {
	var tally sim.Tally
	var forfeits Forfeits
	c := a.begin(ctx, run)
	c.onAllCores(c.run, func(w *worker, number int64, seed engine.Seed) {
		shooter, err := w.side(0, string(fleets), seed.Branch(1))
		if !c.check(err) {
			return
		}
		shots, err := sim.ShotsToSink(a.Rules, fleets.Draw(a.Rules, seed.Branch(0).Rand()), shooter)
		c.mu.Lock()
		defer c.mu.Unlock()
		if forfeit, ok := asForfeit(err); ok {
			forfeits.add(number, *forfeit)
		} else if c.check(err) {
			tally.Add(shots, 1)
		}
	})
	return tally, forfeits, c.end()
}
