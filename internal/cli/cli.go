// Package cli reads the command line and wires the parts together.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"
	mangokong "github.com/alecthomas/mango-kong"
	"github.com/muesli/roff"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/terminal/noquery"
)

// Exit codes.
const (
	exitOK = iota
	exitFailure
	exitUsage
	exitInterrupted = 130
)

// version is set by the release build.
var version string

type commandLine struct {
	Version kong.VersionFlag `help:"Show the version."`
	Man     manFlag          `hidden:""`

	Menu       menuCommand       `cmd:"" default:"withargs" help:"Open the menu (the default)."`
	Battleship battleshipCommand `cmd:"" help:"Play Battleship against the computer, a friend or a bot."`
	War        warCommand        `cmd:"" help:"Watch a game of War, or turn the cards yourself."`
	Daily      dailyCommand      `cmd:"" help:"Sink today's hidden fleet, the same for everybody."`
	Practice   practiceCommand   `cmd:"" help:"Try five positions from your own mistakes again."`
	Host       hostCommand       `cmd:"" help:"Play Battleship with a friend over SSH."`
	Serve      serveCommand      `cmd:"" help:"Run a club over SSH, for an office or a class."`
	Club       clubCommand       `cmd:"" help:"Look after the club on this machine."`
	Replay     replayCommand     `cmd:"" help:"Step through a saved game, with a review."`
	Stats      statsCommand      `cmd:"" help:"Print statistics of the saved games."`
	Arena      arenaCommand      `cmd:"" help:"Rank bots and levels by playing every pair at Battleship."`
	Simulate   simulateCommand   `cmd:"" help:"Play many games without a screen."`
}

// Main runs the command line and returns the exit code.
func Main(args []string) int {
	noquery.Restore()
	obeyZoneRule()
	return run(args, output{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr})
}

func run(args []string, out output) int {
	if len(args) == 0 && os.Getenv("COMP_LINE") == "" { // building the parser would take a quarter of the time to the menu
		return exitCode(new(menuCommand).Run(out), out)
	}
	answered := false // by --help, --version, --man or a completion
	parser := kong.Must(&commandLine{}, append(flagMappers(),
		kong.Name("warroom"),
		kong.Description("Battleship and War in your terminal."),
		kong.Vars{"version": "warroom " + describeVersion(), "listen": library.DefaultListen},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.Writers(out.stdout, out.stderr),
		kong.Exit(func(int) { answered = true }),
	)...)
	if kongplete.Complete(parser, flagValues()); answered { // a shell has set COMP_LINE
		return exitOK
	}
	command, err := parser.Parse(args)
	switch {
	case answered:
		return exitOK
	case err != nil:
		out.printError(withAllowed(err))
		return exitUsage
	}
	return exitCode(command.Run(out), out)
}

// flagValues tells a shell the values of each flag that has a predictor tag.
func flagValues() kongplete.Option {
	return kongplete.WithPredictors(map[string]complete.Predictor{
		"rules": complete.PredictSet(battleship.PresetNames()...),
		"vs":    complete.PredictSet("friend", "easy", "normal", "hard", "master"),
	})
}

// exitCode prints a command's error, if it had one.
func exitCode(err error, out output) int {
	if err == nil {
		return exitOK
	}
	if out.printError(err); errors.Is(err, errInterrupted) {
		return exitInterrupted
	}
	return exitFailure
}

// describeVersion returns the version and platform of the build. Go derives
// a version from the tag or commit, if it was built in a clone.
func describeVersion() string {
	known := version
	if info, ok := debug.ReadBuildInfo(); ok && known == "" && info.Main.Version != "(devel)" {
		known = info.Main.Version
	}
	return fmt.Sprintf("%s (%s, %s/%s)", cmp.Or(known, "development build"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// withAllowed completes Kong's complaint about a word that it does not know
// with a list of those that it does.
func withAllowed(err error) error {
	failure, ok := errors.AsType[*kong.ParseError](err)
	unknown := strings.HasPrefix(err.Error(), "unknown flag") || strings.HasPrefix(err.Error(), "unexpected argument")
	if !unknown || !ok {
		return err
	}
	root := failure.Context.Model.Node
	commands, flags := failure.Context.Selected(), failure.Context.Selected()
	if commands == nil || commands == root.DefaultCmd {
		commands, flags = root, root.DefaultCmd
	}
	var allowed []string
	for _, command := range commands.Children {
		allowed = append(allowed, command.Name)
	}
	for _, group := range flags.AllFlags(true) {
		for _, flag := range group {
			allowed = append(allowed, "--"+flag.Name)
		}
	}
	return fmt.Errorf("%w (allowed: %s)", err, strings.Join(allowed, ", "))
}

// manFlag prints the man page that the packages hold.
type manFlag bool

func (manFlag) BeforeApply(parser *kong.Kong) error {
	page := mangokong.NewManPage(1, parser.Model).
		WithLongDescription("With no command, warroom opens its menu. Press ? on any screen for its rules and keys. "+
			"The manual is in /usr/share/doc/warroom.").
		WithSection("Environment", "WARROOM_HOME is the folder for saved games and settings. "+
			"WARROOM_WEBHOOK is the chat to which serve posts its news. NO_COLOR turns colour off.")
	delete(page.Root.Flags, "man")
	_, err := io.WriteString(parser.Stdout, page.Build(roff.NewDocument()))
	parser.Exit(exitOK)
	return err
}
