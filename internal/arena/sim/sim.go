// Package sim plays games without a screen, by the same rules and with the
// same players as on it, and sums them up.
package sim

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/play/player"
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

// Fleets names a way of hiding ships.
type Fleets string

// The fleets that a shooter can be tried on.
const (
	Uniform Fleets = "uniform" // every layout equally likely
	Rim     Fleets = "rim"     // every ship wholly on the outer ring
	Hard    Fleets = "hard"    // as the hard computer hides them
	Master  Fleets = "master"  // as the master computer hides them
	People  Fleets = "people"  // on each square as often as people's ships are
)

// Draw returns one of the fleets.
func (f Fleets) Draw(rules battleship.Rules, rng *rand.Rand) battleship.Fleet {
	switch f {
	case Hard, Master:
		return ai.Player{Level: ai.Level(f)}.Fleet(rules, rng)
	case People:
		return ai.PeopleFleet(rules, rng)
	case Rim:
		return ai.RimFleet(rules, rng)
	default:
		return rules.Scatter(rng, nil)
	}
}

// ShotsToSink returns the shots that shooter needs for fleet when nobody fires back.
func ShotsToSink(rules battleship.Rules, fleet battleship.Fleet, shooter player.Side) (int, error) {
	// Its own fleet is never used, but a bot expects to be asked for one, and the
	// results of published seeds depend on a level's draws for it.
	if _, err := shooter.Fleet(rules, shooter.Rand); err != nil {
		return 0, err
	}
	return player.SinkAlone(rules, fleet, shooter)
}

// WarResults sums up games of War.
type WarResults struct {
	Rounds Tally
	Wars   int64
	Wins   [2]int64
	Draws  int64
}

// War plays games of War on all cores.
func War(ctx context.Context, run Run, rules war.Rules) WarResults {
	var total WarResults
	for _, part := range PlayInParallel(ctx, run, runtime.GOMAXPROCS(0), func(r *WarResults, _ int64, seed engine.Seed) { r.play(rules, seed) }) {
		total.Rounds.merge(part.Rounds)
		total.Wars += part.Wars
		total.Wins = [2]int64{total.Wins[0] + part.Wins[0], total.Wins[1] + part.Wins[1]}
		total.Draws += part.Draws
	}
	return total
}

func (r *WarResults) play(rules war.Rules, seed engine.Seed) {
	rng, deck := seed.Rand(), war.NewDeck()
	deck.Shuffle(rng)
	game := war.New(rules, deck.Deal())
	game.Finish(rng)

	r.Rounds.Add(game.Story().Rounds, 1)
	r.Wars += int64(game.Story().Wars)
	if winner, ok := game.Outcome().Winner(); ok {
		r.Wins[winner]++
	} else {
		r.Draws++
	}
}
