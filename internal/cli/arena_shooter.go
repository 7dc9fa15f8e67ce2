package cli

import (
	"cmp"
	"context"
	"fmt"

	"example.com/warroom/engine/ai"
	"example.com/warroom/internal/arena"
	"example.com/warroom/internal/arena/bot"
	"example.com/warroom/internal/arena/sim"
)

// runBot is Run for a shooter that is a bot.
func (c *simulateBattleshipCommand) runBot(out output) error {
	players, err := arena.Named(arena.Player(c.Shooter))
	if err != nil {
		return err
	}
	contest := arena.Arena{Players: players, Rules: c.rules(), MoveTime: bot.DefaultMoveTime, Late: warnOfLateBots(out)}
	var shots sim.Tally
	var forfeits arena.Forfeits
	run := c.simulate(out, func(ctx context.Context, run sim.Run) int64 {
		shots, forfeits, err = contest.Solo(ctx, run, sim.Fleets(c.Fleets))
		return shots.Games() + forfeits.Count()
	})
	if err != nil && run.Games == 0 {
		return err
	}
	name, lost := players[0].Name, newForfeitsReport(forfeits)
	trial := sim.Trial{Rules: contest.Rules, Shooter: ai.Level(botPrefix + name), Fleets: sim.Fleets(c.Fleets)}
	if c.JSON {
		report := battleshipReport{run, trial.Rules, trial.Shooter, trial.Fleets, false, shots.Figures(), lost}
		return cmp.Or(out.json(report), err, c.interruptError(run))
	}
	text := fmt.Sprintf("%s\n\nNo game was finished (--seed %d).\n", trialTitle(trial), run.Seed)
	if shots.Games() > 0 {
		forfeits := [2]string{"Forfeits", fmt.Sprintf("%d, left out of the shots", lost.Forfeits)}
		text = out.tallyReport(trialTitle(trial), run, "shots", shots, forfeits)
	}
	return cmp.Or(out.print(text+lost.text(name)), err, c.interruptError(run))
}
