package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/alecthomas/kong"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/arena"
	"example.com/warroom/internal/arena/bot"
	"example.com/warroom/internal/arena/sim"
	"example.com/warroom/internal/terminal"
	"example.com/warroom/internal/words"
	"example.com/warroom/model"
	"example.com/warroom/model/screen"
)

// maxPlayers makes 19,900 pairs.
const maxPlayers = 200

type confinementFlag struct {
	Unconfined bool `help:"Run the bots from folders with your rights, so that they can use your files and the network."`
}

// enter names the players and confines those from folders, or says why it cannot.
func (f confinementFlag) enter(players ...arena.Player) ([]arena.Player, error) {
	for i, player := range players {
		if players[i].Confined = player.Dir != "" && !f.Unconfined; !players[i].Confined {
			continue
		}
		if err := bot.CheckConfinement(player.Dir); err != nil {
			return nil, fmt.Errorf("cannot confine the bot %s: %w; add --unconfined to run it with your rights", player.Name, err)
		}
	}
	return arena.Named(players...)
}

type arenaCommand struct {
	Players  []arena.Player `arg:"" optional:"" name:"player" help:"Each is random, density, easy, normal, hard, master, bot:COMMAND or a bot's folder, perhaps after a name: \"ada=bot:python3 mybot.py\". docs/bots.md says how to write a bot."`
	Folder   []string       `sep:"none" placeholder:"DIR" help:"Add a player for each folder in DIR, which holds a run.txt or a bot.py. May be repeated."`
	Games    int64          `type:"games" default:"100" placeholder:"N" help:"How many games each pair plays (default ${default})."`
	Learn    bool           `help:"Play each pair's games in order, with one process of each bot, and let hard and master learn."`
	Seed     seedFlag       `placeholder:"N" help:"Make the run repeatable."`
	Only     int64          `type:"game-number" placeholder:"GAME" help:"Play only this game of the run with the same players and --seed."`
	JSON     bool           `name:"json" help:"Print JSON instead of a table."`
	CSV      string         `name:"csv" placeholder:"FILE" help:"Write the standings to this file too, for a spreadsheet."`
	Save     string         `placeholder:"DIR" help:"Write each game to this folder, for replay."`
	Log      string         `placeholder:"DIR" help:"Write each bot's transcript of each game to this folder."`
	Watch    bool           `help:"Show the games of two players on the screen."`
	MoveTime time.Duration  `type:"move-time" placeholder:"TIME" help:"How long a bot may take for a shot (default 1s). Placing gets ten times that."`
	confinementFlag
	battleshipRuleFlags
	screenFlags

	skipped []string // the folders that hold no bot
	files   []string // the written files that the report names
}

func (c *arenaCommand) Validate() error {
	switch {
	case c.Only > 0 && !c.Seed.set:
		return errors.New("--only needs the --seed of the run, which its report and its logs give")
	case c.Only > 0 && c.Watch:
		return errors.New("--only cannot be watched: add --save DIR, and replay the file")
	case c.Folder == nil:
		return c.checkCount(len(c.Players))
	}
	return nil
}

func (c *arenaCommand) checkCount(players int) error {
	switch games := c.Games * int64(players*(players-1)/2); {
	case players < 2 && c.Folder != nil:
		const advice = "each bot needs a folder in it, with a run.txt or a bot.py"
		folders := strings.Join(c.Folder, " with ")
		return fmt.Errorf("a contest needs two players or more, and %s gives too few: %s", folders, advice)
	case players < 2:
		return fmt.Errorf("name two players or more: %s", allowedPlayers)
	case players > maxPlayers:
		return fmt.Errorf("an arena takes at most %d players, not %d", maxPlayers, players)
	case c.Watch && players > 2:
		return fmt.Errorf("--watch shows two players, not %d", players)
	case c.Only > games:
		const advice = "give the same players and --games as before"
		return fmt.Errorf("--only %d: these players have %s; %s", c.Only, words.Count(games, "game"), advice)
	}
	return nil
}

// players returns those of the arguments and then those of the folders.
func (c *arenaCommand) players(out output) ([]arena.Player, error) {
	players := slices.Clone(c.Players)
	for _, folder := range c.Folder {
		found, empty, err := arena.InFolder(folder)
		if err != nil {
			return nil, cannot("read the folder "+folder, err)
		}
		players, c.skipped = append(players, found...), append(c.skipped, empty...)
	}
	if c.skipped != nil {
		out.printError(fmt.Errorf("skipped, for having %s: %s", noBot, strings.Join(c.skipped, ", ")))
	}
	if err := c.checkCount(len(players)); err != nil {
		return nil, err
	}
	return c.enter(players...)
}

// openFiles gives the contest its folders, or says at once what cannot be written.
func (c *arenaCommand) openFiles(out output, contest *arena.Arena, games int64) error {
	var mu sync.Mutex
	wrote := func(path string, renamed bool) {
		mu.Lock()
		defer mu.Unlock()
		if c.Only > 0 || renamed && c.files == nil {
			c.files = append(c.files, path)
		}
	}
	if c.Save != "" {
		folder, err := newGameFolder(c.Save, "games", games, wrote)
		if contest.Save = folder.save; err != nil {
			return err
		}
	}
	if c.Log != "" {
		folder, err := newGameFolder(c.Log, "transcripts", games, wrote)
		if contest.Log = folder.log; err != nil {
			return err
		}
	}
	if info, err := os.Stat(c.CSV); c.Only > 0 && err == nil && info.Mode().IsRegular() {
		out.printError(fmt.Errorf("%s is kept: --only does not replace the standings of a whole run", c.CSV))
		c.CSV = ""
	}
	if c.CSV != "" {
		return cannot("write "+c.CSV, checkWritable(c.CSV))
	}
	return nil
}

func (c *arenaCommand) Run(out output, typed *kong.Context) error {
	out.glyphs = cmp.Or(c.override().Glyphs, out.glyphs)
	players, err := c.players(out)
	if err != nil {
		return err
	}
	contest := arena.Arena{
		Players:  players,
		Rules:    c.rules(),
		MoveTime: cmp.Or(c.MoveTime, bot.DefaultMoveTime),
		Learn:    c.Learn,
		Only:     c.Only,
	}
	run := sim.Run{Games: c.Games * int64(len(contest.Pairs())), Seed: c.Seed.orRandom(), Started: new(atomic.Int64)}
	if err := c.openFiles(out, &contest, run.Games); err != nil {
		return err
	}
	play := c.play
	if c.Watch {
		play = c.watch
	}
	results, err := play(out, contest, run)
	interrupted := errors.Is(err, errInterrupted)
	if err != nil && !interrupted && results.Games() == 0 {
		return err
	}
	report := newArenaReport(runReport{
		Games:       results.Games(),
		Seed:        run.Seed,
		Interrupted: interrupted,
	}, contest.Rules, results)
	report.Only, report.Files = contest.Only, slices.Sorted(slices.Values(c.files))
	if c.CSV != "" {
		if err != nil || c.Watch && results.Games() < run.Games {
			c.CSV = partialPath(c.CSV)
			out.printError(fmt.Errorf("the run was cut short, so its standings go to %s", c.CSV))
		}
		err = cmp.Or(writeCSV(c.CSV, report, c.skipped), err)
	}
	if c.JSON {
		return cmp.Or(out.json(report), err)
	}
	return cmp.Or(out.print(standingsReport(report, out.plusMinus())+report.lostGames(typed.Args)), err)
}

func (c *arenaCommand) play(out output, contest arena.Arena, run sim.Run) (arena.Results, error) {
	ctx, stop := terminal.UntilInterrupted()
	defer stop()
	run.HeldUpBy = new(atomic.Pointer[string])
	defer showProgress(out, run)()
	results, err := contest.Play(ctx, run)
	if c.Only > 0 {
		run.Games = 1
	}
	if err == nil && ctx.Err() != nil && results.Games() < run.Games {
		err = fmt.Errorf("%w: these are %d of the %s", errInterrupted, results.Games(), words.Count(run.Games, "game"))
	}
	return results, err
}

func (c *arenaCommand) watch(out output, contest arena.Arena, run sim.Run) (arena.Results, error) {
	series := contest.Series(run)
	shown := c.show(out, c.Seed, func(config screen.Config) (tea.Model, error) {
		return model.New(config, screen.WatchArena{Next: series.Next})
	})
	results, err := series.Close()
	return results, cmp.Or(err, shown)
}
