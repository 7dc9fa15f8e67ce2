// Package arena plays Battleship among bots, levels and baselines, and sums up
// who won and who forfeited.
//
// Games are numbered from 1, round by round, and in a round each pair plays once.
// A game's number decides its pair, its first shot and its seed.
package arena

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/arena/sim"
)

// Arena is some players and the terms on which they play.
type Arena struct {
	Players  []Player
	Rules    battleship.Rules
	MoveTime time.Duration
	// Learn plays each pair's games in order, with one process of each bot, and
	// lets the levels learn.
	Learn bool
	// Only, if set, is the number of the one game that counts.
	Only int64
	// Save, if set, is given each game in which firing began, with its number.
	// Its error stops the run.
	Save func(number int64, game record.Record) error
	// Log, if set, is given each bot's transcript of each game, with its own name
	// first. Its error stops the run.
	Log func(number int64, names [2]string, transcript []byte) error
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

// contest is one run of an arena.
type contest struct {
	Arena
	ctx   context.Context
	stop  context.CancelCauseFunc
	run   sim.Run
	pairs [][2]int
	// cores bounds the bots that think at once, so that none is late for want of a core.
	cores chan struct{}

	mu      sync.Mutex
	results Results
}

func (a Arena) begin(ctx context.Context, run sim.Run) *contest {
	run.Started = cmp.Or(run.Started, new(atomic.Int64))
	run.HeldUpBy = cmp.Or(run.HeldUpBy, new(atomic.Pointer[string]))
	c := &contest{
		Arena: a, run: run, pairs: a.Pairs(), results: a.newResults(),
		cores: make(chan struct{}, runtime.GOMAXPROCS(0)),
	}
	c.ctx, c.stop = context.WithCancelCause(context.WithoutCancel(ctx))
	context.AfterFunc(ctx, func() { c.stop(nil) })
	return c
}

// end returns the error that stopped the run, if any. An interruption is not an error.
func (c *contest) end() error {
	c.stop(nil)
	if err := context.Cause(c.ctx); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

// check stops the run if there is an error, and reports whether there was none.
func (c *contest) check(err error) bool {
	if err != nil {
		c.stop(err)
	}
	return err == nil
}

func (c *contest) rounds() int64 { return c.run.Games / int64(len(c.pairs)) }

func (c *contest) number(pair int, round int64) int64 {
	return round*int64(len(c.pairs)) + int64(pair) + 1
}

func (c *contest) pairAndRound(number int64) (pair int, round int64) {
	return int((number - 1) % int64(len(c.pairs))), (number - 1) / int64(len(c.pairs))
}

// Play plays the run's games on all cores. The results are valid even with an error,
// and no bot is running when it returns.
func (a Arena) Play(ctx context.Context, run sim.Run) (Results, error) {
	c := a.begin(ctx, run)
	if a.Only > 0 {
		c.playOnly()
	} else {
		c.playInTurns(c.tryBots())
	}
	return c.results, c.end()
}

// playInTurns plays each pair's rounds after those begun. The pairs take turns, so a run
// that is cut short has treated them nearly alike. A turn is several games, because
// it may have to start its bots. With Learn it is all of them.
func (c *contest) playInTurns(begun []int64) {
	const longestTurn = 34
	length := max(1, min(longestTurn, (c.rounds()+2)/3, c.run.Games/int64(2*cap(c.cores))))
	if c.Learn {
		length = c.rounds()
	}
	turns := sim.Run{Games: (c.rounds() + length - 1) / length * int64(len(c.pairs))}
	c.onAllCores(turns, func(w *worker, number int64, _ engine.Seed) {
		pair, turn := c.pairAndRound(number)
		w.closeAllBut(c.pairs[pair][:])
		for round := turn * length; round < min((turn+1)*length, c.rounds()) && c.ctx.Err() == nil; round++ {
			if round >= begun[pair] {
				c.run.Started.Add(1)
				w.playAndCount(c.number(pair, round))
			}
		}
		if c.Learn {
			w.close()
		}
	})
}

// playOnly plays one game, after those from which its players would have learnt.
func (c *contest) playOnly() {
	w := worker{contest: c}
	defer w.close()
	pair, last := c.pairAndRound(c.Only)
	for round := int64(0); c.Learn && round < last && c.ctx.Err() == nil; round++ {
		w.play(c.number(pair, round))
	}
	w.playAndCount(c.Only)
}

// onAllCores gives each of a run's games to a worker, until they are done or the contest stops.
func (c *contest) onAllCores(run sim.Run, play func(*worker, int64, engine.Seed)) {
	var closing sync.WaitGroup
	for _, w := range sim.PlayInParallel(c.ctx, run, cap(c.cores), func(w *worker, number int64, seed engine.Seed) {
		w.contest = c
		play(w, number, seed)
	}) {
		closing.Go(w.close)
	}
	closing.Wait()
}

// count adds a game to the results, and saves it.
func (c *contest) count(game duel) {
	c.mu.Lock()
	c.results.add(game)
	c.mu.Unlock()
	if c.Save != nil && game.record.Battleship != nil {
		c.check(c.Save(game.number, game.record))
	}
}

// Solo counts the shots that the first player needs to sink fleets. Forfeited games are not
// among them. It uses all cores, unless the player learns and games must come in order.
func (a Arena) Solo(ctx context.Context, run sim.Run, fleets sim.Fleets) (sim.Tally, Forfeits, error) {
	var tally sim.Tally
	var forfeits Forfeits
	c := a.begin(ctx, run)
	if a.Learn {
		c.cores = make(chan struct{}, 1)
	}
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
