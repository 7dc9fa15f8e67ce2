package cli

import (
	"cmp"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/arena"
	"example.com/warroom/internal/bot"
	"example.com/warroom/internal/sim"
	"example.com/warroom/internal/terminal"
	"example.com/warroom/model"
)

type arenaCommand struct {
	Players  []playerFlag `arg:"" optional:"" name:"player" help:"Two or more of random, density, easy, normal, hard, master and bot:COMMAND, such as \"bot:python3 mybot.py\". docs/bots.md says how to write a bot."`
	Games    gamesFlag    `default:"100" placeholder:"N" help:"How many games each pair plays (default ${default})."`
	Seed     seedFlag     `placeholder:"N" help:"Make the run repeatable."`
	JSON     bool         `name:"json" help:"Print JSON instead of a table."`
	Save     string       `placeholder:"DIR" help:"Write each game to this folder, for replay."`
	Watch    bool         `help:"Show the games of two players on the screen."`
	MoveTime moveTimeFlag `placeholder:"TIME" help:"How long a bot may take for a move (default 1s)."`
	battleshipRuleFlags
	screenFlags
}

func (c *arenaCommand) Validate() error {
	switch {
	case len(c.Players) < 2:
		return fmt.Errorf("name two players or more: %s", allowedPlayers)
	case c.Watch && len(c.Players) > 2:
		return fmt.Errorf("--watch shows two players, not %d", len(c.Players))
	}
	return nil
}

func (c *arenaCommand) Run(out output) error {
	out.glyphs = cmp.Or(c.override().Glyphs, out.glyphs)
	players := make([]arena.Player, len(c.Players))
	for i, player := range c.Players {
		players[i] = arena.Player(player)
	}
	players, err := arena.Named(players...)
	if err != nil {
		return err
	}
	contest := arena.Arena{Players: players, Rules: c.rules(), MoveTime: c.MoveTime.orDefault()}
	run := sim.Run{Games: int64(c.Games) * int64(len(contest.Pairs())), Seed: c.Seed.orRandom(), Started: new(atomic.Int64)}
	if c.Save != "" {
		folder, err := newRecordFolder(c.Save, run.Games)
		if err != nil {
			return err
		}
		contest.Save = folder.save
	}
	play := c.play
	if c.Watch {
		play = c.watch
	}
	results, err := play(out, contest, run)
	interrupted := errors.Is(err, errInterrupted)
	report := newArenaReport(runReport{Games: results.Games(), Seed: run.Seed, Interrupted: interrupted}, contest.Rules, results)
	switch {
	case err != nil && !interrupted && report.Games == 0:
		return err
	case c.JSON:
		return cmp.Or(out.json(report), err)
	default:
		return cmp.Or(out.print(standingsReport(report, out.plusMinus())), err)
	}
}

func (c *arenaCommand) play(out output, contest arena.Arena, run sim.Run) (arena.Results, error) {
	ctx, stop := terminal.UntilInterrupted()
	defer stop()
	defer showProgress(out, run)()
	contest.Late = warnOfLateBots(out)
	results, err := contest.Play(ctx, run)
	if err == nil && results.Games() < run.Games {
		err = fmt.Errorf("%w: these are %d of the %d games", errInterrupted, results.Games(), run.Games)
	}
	return results, err
}

func (c *arenaCommand) watch(out output, contest arena.Arena, run sim.Run) (arena.Results, error) {
	series := contest.Series(run)
	shown := c.show(out, c.Seed, func(config model.Config) (tea.Model, error) {
		return model.NewWatch(config, series.Next), nil
	})
	results, err := series.Close()
	return results, cmp.Or(err, shown)
}

// warnOfLateBots returns a function that says, once for each bot, why a run is slow.
func warnOfLateBots(out output) func(arena.Player, bot.Forfeit) {
	var mu sync.Mutex
	warned := map[arena.Player]bool{}
	return func(player arena.Player, forfeit bot.Forfeit) {
		mu.Lock()
		defer mu.Unlock()
		if !warned[player] {
			warned[player] = true
			printOverProgress(out, fmt.Errorf("%s %s. This is slowing the run; Ctrl+C stops it and prints the report", player.Name, forfeit.Reason))
		}
	}
}
