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

// tryBots plays the first games of each bot, and benches (excludes) those that finish none.
// A game that the opponent forfeits counts neither way. The games are chosen in
// waves, by the results so far, so the number of cores changes nothing. It returns
// how many rounds of each pair it has counted.
func (c *contest) tryBots() (begun []int64) {
	begun, trials := make([]int64, len(c.pairs)), make([]trial, len(c.Players))
	for i, player := range c.Players {
		if !player.isBot() {
			trials[i].finished = true
		} else if _, err := bot.NewIn(player.Dir, player.Command, c.MoveTime); err != nil {
			trials[i].forfeits = slices.Repeat([]bot.Forfeit{*bot.CannotStart(err)}, chances)
		}
	}
	var games []duel
	for wave := c.nextWave(begun, trials); len(wave) > 0 && c.ctx.Err() == nil; wave = c.nextWave(begun, trials) {
		for _, game := range c.playWave(begun, wave) {
			for seat, index := range c.pairs[game.pair] {
				if game.forfeit == nil {
					trials[index].finished = true
				} else if engine.Seat(seat) == game.loser {
					trials[index].forfeits = append(trials[index].forfeits, *game.forfeit)
				}
			}
			games = append(games, game)
		}
	}
	for i, t := range trials {
		// A bot that forfeited every game of a run too short for all its chances is benched too,
		// unless the run was interrupted.
		if t.failed() || !t.finished && len(t.forfeits) > 0 && c.ctx.Err() == nil {
			c.results.Players[i].Benched = &t.forfeits[0]
		}
	}
	for _, game := range games {
		// A pair that learns needs one process of each bot throughout, so it begins again.
		if c.Learn && !c.results.hasBenched(game.pair) {
			begun[game.pair] = 0
			continue
		}
		c.count(game)
		for _, log := range game.logs {
			c.check(log())
		}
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

// playWave plays the next game of some pairs, and returns those that ended.
func (c *contest) playWave(begun []int64, wave []int) []duel {
	games, run := make([]duel, len(wave)), sim.Run{Games: int64(len(wave))}
	sim.PlayInParallel(c.ctx, run, max(trialsAtOnce, cap(c.cores)), func(_ *struct{}, n int64, _ engine.Seed) {
		w, pair, game := worker{contest: c}, wave[n-1], &games[n-1]
		*game, _ = w.play(c.number(pair, begun[pair]))
		begun[pair]++
		game.logs = w.stopAllBut(nil)
	})
	return slices.DeleteFunc(games, func(game duel) bool { return game.number == 0 })
}
