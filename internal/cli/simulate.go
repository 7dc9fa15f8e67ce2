package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/arena"
	"example.com/warroom/internal/arena/bot"
	"example.com/warroom/internal/arena/sim"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/terminal"
	"example.com/warroom/internal/words"
)

var errInterrupted = errors.New("interrupted")

type simulateCommand struct {
	War        simulateWarCommand        `cmd:"" help:"Play many games of War and count their rounds."`
	Battleship simulateBattleshipCommand `cmd:"" help:"Count the shots that a level or a bot needs to sink a fleet."`
}

type runFlags struct {
	Games int64    `type:"games" default:"10000" placeholder:"N" help:"How many games to play (default ${default})."`
	Seed  seedFlag `placeholder:"N" help:"Make the run repeatable."`
	JSON  bool     `name:"json" help:"Print JSON instead of a table."`
}

// runReport is what every simulation's JSON begins with.
type runReport struct {
	Games       int64       `json:"games"`
	Seed        engine.Seed `json:"seed"`
	Interrupted bool        `json:"interrupted"`
}

// simulate runs play, which returns how many games it played, until it is done
// or interrupted. Its only error is errInterrupted.
func (f *runFlags) simulate(out output, play func(context.Context, sim.Run) int64) (_ runReport, err error) {
	ctx, stop := terminal.UntilInterrupted()
	defer stop()
	run := sim.Run{Games: f.Games, Seed: f.Seed.orRandom(), Started: new(atomic.Int64)}
	run.HeldUpBy = new(atomic.Pointer[string])
	defer showProgress(out, run)()
	games := play(ctx, run)
	if games < run.Games {
		err = fmt.Errorf("%w: these are the first %s of %d", errInterrupted, words.Count(games, "game"), run.Games)
	}
	return runReport{Games: games, Seed: run.Seed, Interrupted: err != nil}, err
}

type simulateWarCommand struct {
	warRuleFlags
	runFlags
}

type warReport struct {
	runReport
	Rules    war.Rules   `json:"rules"`
	Rounds   sim.Figures `json:"rounds"`
	WarsMean float64     `json:"wars_mean"`
	Wins     [2]int64    `json:"wins"`
	Draws    int64       `json:"draws"`
}

func (c *simulateWarCommand) Run(out output) error {
	var results sim.WarResults
	rules := c.rules()
	run, interrupted := c.simulate(out, func(ctx context.Context, run sim.Run) int64 {
		results = sim.War(ctx, run, rules)
		return results.Rounds.Games()
	})
	games := float64(max(run.Games, 1))
	report := warReport{run, rules, results.Rounds.Figures(), float64(results.Wars) / games, results.Wins, results.Draws}
	if c.JSON {
		return errors.Join(out.json(report), interrupted)
	}
	title := fmt.Sprintf("War: %d face down, %s, %s", rules.FaceDown, rules.Short, rules.Pickup)
	if rules.Rounds > 0 {
		title += ", at most " + words.Count(rules.Rounds, "round")
	}
	share := func(n int64) string { return fmt.Sprintf("%d (%.1f%%)", n, 100*float64(n)/games) }
	return errors.Join(out.print(out.tallyReport(title, run, "rounds", results.Rounds,
		[2]string{"Wars a game", fmt.Sprintf("%.2f", report.WarsMean)},
		[2]string{"Wins", share(results.Wins[0]) + " and " + share(results.Wins[1])},
		[2]string{"Draws", share(results.Draws)},
	)), interrupted)
}

type simulateBattleshipCommand struct {
	Shooter arena.Player `default:"hard" placeholder:"WHO" help:"Who shoots: random, density, easy, normal, hard (the default), master, bot:COMMAND or a bot's folder."`
	Fleets  sim.Fleets   `type:"fleets" default:"uniform" placeholder:"KIND" help:"How the fleets are hidden: uniform (the default), people, rim, hard or master."`
	Learn   bool         `help:"Show hard or master each fleet after its game."`
	confinementFlag
	battleshipRuleFlags
	runFlags
}

type battleshipReport struct {
	runReport
	Rules   battleship.Rules `json:"rules"`
	Shooter ai.Level         `json:"shooter"`
	Fleets  sim.Fleets       `json:"fleets"`
	Learn   bool             `json:"learn"`
	Shots   sim.Figures      `json:"shots"`
	forfeitsReport
}

func (c *simulateBattleshipCommand) Validate() error {
	if c.Learn && c.Shooter.Level != ai.Hard && c.Shooter.Level != ai.Master {
		return fmt.Errorf("--learn needs --shooter hard or master: %s does not learn", cmp.Or(c.Shooter.Level, "a bot"))
	}
	return nil
}

func (c *simulateBattleshipCommand) Run(out output) error {
	players, err := c.enter(c.Shooter)
	if err != nil {
		return err
	}
	name, isBot := players[0].Name, c.Shooter.Level == ""
	contest := arena.Arena{Players: players, Rules: c.rules(), MoveTime: bot.DefaultMoveTime, Learn: c.Learn}
	var shots sim.Tally
	var forfeits arena.Forfeits
	run, interrupted := c.simulate(out, func(ctx context.Context, run sim.Run) int64 {
		shots, forfeits, err = contest.Solo(ctx, run, c.Fleets)
		return shots.Games() + forfeits.Count()
	})
	if err != nil && run.Games == 0 {
		return err
	}
	lost := forfeitsReport{forfeits.Count(), forfeits}
	shooter := cmp.Or(c.Shooter.Level, ai.Level(library.BotPrefix+name))
	report := battleshipReport{run, contest.Rules, shooter, c.Fleets, c.Learn, shots.Figures(), lost}
	if c.JSON {
		return cmp.Or(out.json(report), err, interrupted)
	}
	var more [][2]string
	if isBot {
		more = append(more, [2]string{"Forfeits", fmt.Sprintf("%d, left out of the shots", lost.Forfeits)})
	}
	text := fmt.Sprintf("%s\n\nNo game was finished (--seed %d).\n", report.title(), run.Seed)
	if shots.Games() > 0 {
		text = out.tallyReport(report.title(), run, "shots", shots, more...)
	}
	return cmp.Or(out.print(text+lost.text(name)), err, interrupted)
}

func (r battleshipReport) title() string {
	title := fmt.Sprintf("Battleship: %s against %s fleets", r.Shooter, r.Fleets)
	if r.Rules.Name != battleship.Classic().Name {
		title += ", " + r.Rules.Name + " rules"
	}
	if r.Learn {
		title += ", learning"
	}
	return title
}

// tallyReport returns a simulation as a short table and a histogram.
func (o output) tallyReport(title string, run runReport, unit string, tally sim.Tally, more ...[2]string) string {
	figures := tally.Figures()
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\n", title)
	for _, row := range append([][2]string{
		{"Games", fmt.Sprintf("%d (--seed %d)", run.Games, run.Seed)},
		{"Mean " + unit, fmt.Sprintf("%.2f %s %.2f", figures.Mean, o.plusMinus(), figures.StdErr)},
		{"Deviation", fmt.Sprintf("%.1f", figures.StdDev)},
		{"Median", fmt.Sprint(figures.Median)},
		{"99th percentile", fmt.Sprint(figures.P99)},
		{"Range", fmt.Sprintf("%d to %d", figures.Min, figures.Max)},
	}, more...) {
		fmt.Fprintf(&out, "  %-17s%s\n", row[0], row[1])
	}
	if run.Games > 0 {
		fmt.Fprintf(&out, "\n%13s\n%s", unit, histogram(tally, figures))
	}
	return out.String()
}

// histogram draws about a dozen bars. The last takes in the long tail.
func histogram(tally sim.Tally, figures sim.Figures) string {
	const mostBars, longestBar = 14, 44
	width := 1
	for step := 0; (figures.P99-figures.Min)/width >= mostBars; step++ {
		width = width * [...]int{20, 25, 20}[step%3] / 10 // 1, 2, 5, 10, 20, 50…
	}
	first := figures.Min / width
	bars := make([]int64, figures.P99/width-first+1)
	for length := figures.Min; length < len(tally); length++ {
		bars[min(length/width-first, len(bars)-1)] += tally[length]
	}
	var out strings.Builder
	for i, games := range bars {
		from, to := max((first+i)*width, figures.Min), (first+i+1)*width-1
		if i == len(bars)-1 {
			to = figures.Max
		}
		label := fmt.Sprint(from)
		if to > from {
			label += fmt.Sprintf("-%d", to)
		}
		bar := strings.Repeat("█", int(games*longestBar/slices.Max(bars)))
		fmt.Fprintf(&out, "%13s %5.1f%% %s\n", label, 100*float64(games)/float64(tally.Games()), bar)
	}
	return out.String()
}
