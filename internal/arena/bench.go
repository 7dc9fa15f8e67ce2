package arena

import (
	"cmp"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/internal/arena/bot"
	"example.com/warroom/internal/arena/sim"
)

const (
	// chances is how many games a bot may forfeit before it has finished one.
	chances = 3
	// trialsAtOnce is more than the cores, because a broken bot mostly waits out its time limit.
	trialsAtOnce = 8
)

// trial is how a player has done in its first games.
type trial struct {
	finished bool
	forfeits []bot.Forfeit
}

func (t trial) failed() bool { return !t.finished && len(t.forfeits) >= chances }

// add records a game. A finished trial is only read, because its player may be in several games at once.
func (t *trial) add(game duel, seat engine.Seat) {
	if !t.finished && game.forfeit == nil {
		t.finished = true
	} else if !t.finished && seat == game.loser {
		t.forfeits = append(t.forfeits, *game.forfeit)
	}
}

// tryBots plays the first games of each bot, and benches (excludes) those that finish none.
// A game that the opponent forfeits counts neither way. The games are chosen in
// waves, by the results so far, so the number of cores changes nothing. It returns
// how many rounds of each pair it has counted.
func (c *contest) tryBots() (begun []int64) {
	begun, trials := make([]int64, len(c.pairs)), make([]trial, len(c.Players))
	for i, player := range c.Players {
		if !player.isBot() {
			trials[i].finished = true
		} else if _, err := bot.NewIn(player.Dir, player.Command, player.Confined, c.MoveTime); err != nil {
			trials[i].forfeits = slices.Repeat([]bot.Forfeit{*player.explain(*bot.CannotStart(err))}, chances)
		}
	}
	var games []duel
	for wave := c.nextWave(begun, trials); len(wave) > 0 && c.ctx.Err() == nil; wave = c.nextWave(begun, trials) {
		games = append(games, c.playWave(begun, trials, wave)...)
	}
	for i, t := range trials {
		// A bot that forfeited every game of a run too short for all its chances is benched too,
		// unless the run was interrupted.
		if t.failed() || !t.finished && len(t.forfeits) > 0 && c.ctx.Err() == nil {
			c.results.Players[i].Benched = &t.forfeits[0]
		}
	}
	for _, game := range games {
		c.count(game)
	}
	return begun
}

// nextWave picks a pair for each bot that is still on trial. It prefers a proven
// opponent, and then the one that it has played least.
func (c *contest) nextWave(begun []int64, trials []trial) (wave []int) {
	var candidates []int
	proven := func(pair int) (count int) {
		for _, index := range c.pairs[pair] {
			if trials[index].finished {
				count++
			}
		}
		return count
	}
	for pair, players := range c.pairs {
		failed := trials[players[0]].failed() || trials[players[1]].failed()
		if !failed && proven(pair) < 2 && begun[pair] < c.rounds() {
			candidates = append(candidates, pair)
		}
	}
	slices.SortStableFunc(candidates, func(a, b int) int {
		return cmp.Or(cmp.Compare(proven(b), proven(a)), cmp.Compare(begun[a], begun[b]))
	})
	busy := make([]bool, len(trials))
	for _, pair := range candidates {
		if one, two := c.pairs[pair][0], c.pairs[pair][1]; !busy[one] && !busy[two] {
			wave, busy[one], busy[two] = append(wave, pair), !trials[one].finished, !trials[two].finished
		}
	}
	return wave
}

// playWave plays the next game of some pairs. A pair that learns keeps its processes, so it plays on
// to its last game unless a bot fails. Games whose players may yet be benched are returned uncounted.
func (c *contest) playWave(begun []int64, trials []trial, wave []int) []duel {
	games, atOnce := make([][]duel, len(wave)), max(trialsAtOnce, cap(c.cores))
	if c.Learn {
		atOnce = cap(c.cores)
	}
	sim.PlayInParallel(c.ctx, sim.Run{Games: int64(len(wave))}, atOnce, func(_ *struct{}, n int64, _ engine.Seed) {
		w, pair := worker{contest: c}, wave[n-1]
		defer w.close()
		one, two := &trials[c.pairs[pair][0]], &trials[c.pairs[pair][1]]
		for more := true; more; more = c.Learn && begun[pair] < c.rounds() && !one.failed() && !two.failed() {
			c.run.Started.Add(1)
			game, ok := w.play(c.number(pair, begun[pair]))
			if !ok {
				return
			}
			begun[pair]++
			one.add(game, engine.One)
			two.add(game, engine.Two)
			if one.finished && two.finished {
				c.count(game)
			} else {
				games[n-1] = append(games[n-1], game)
			}
		}
	})
	return slices.Concat(games...)
}
