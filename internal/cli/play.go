package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/display"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/store"
	"example.com/warroom/internal/plain"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/remote/host"
	"example.com/warroom/internal/remote/sshd"
	"example.com/warroom/internal/terminal"
	"example.com/warroom/model"
	"example.com/warroom/model/screen"
)

// screenFlags are the flags of every command that fills the screen.
type screenFlags struct {
	ASCII        bool `name:"ascii" help:"Draw with ASCII characters only."`
	HighContrast bool `help:"Use the strongest colours."`
	NoAnimation  bool `help:"Turn the animations off."`
	NoMouse      bool `help:"Leave the mouse to the terminal, for selecting text."`
}

// override returns the flags as settings for this run.
func (f screenFlags) override() library.Display {
	override := library.Display{HighContrast: f.HighContrast, NoAnimation: f.NoAnimation, NoMouse: f.NoMouse}
	if f.ASCII {
		override.Glyphs = display.ASCII
	}
	return override
}

// show runs the app that open makes, with the player's saved games.
func (f screenFlags) show(out output, seed seedFlag, open func(screen.Config) (tea.Model, error)) error {
	if err := terminal.Check(); err != nil {
		return fmt.Errorf("%w. To play without one, add --plain to battleship, daily or war", err)
	}
	files := store.Open(store.Home())
	defer closeLibrary(files, out)
	server := host.New(files.HostKey)
	defer server.Close()
	bots := new(botRunner)
	defer bots.stopAll()
	app, err := open(screen.Config{
		Bots:       bots,
		Theme:      terminal.NewTheme(os.Getenv),
		Library:    files,
		Server:     server,
		Seed:       seed.orRandom(),
		Settings:   files.Settings(),
		Override:   f.override(),
		CanSuspend: terminal.CanSuspend(),
	})
	if err != nil {
		return err
	}
	return terminal.Run(app)
}

type menuCommand struct {
	plainFlag
	screenFlags
}

func (c *menuCommand) Run(out output) error {
	if c.wanted(out) {
		return c.playPlainly(out, seedFlag{}, namesFlag{}, (*plain.Session).Menu)
	}
	return c.show(out, seedFlag{}, func(config screen.Config) (tea.Model, error) { return model.New(config, screen.ToMenu{}) })
}

// playerFlags are the flags of every command that starts a game here.
type playerFlags struct {
	Names namesFlag `placeholder:"Ann,Bob" help:"The players' names (default: the last ones)."`
	Seed  seedFlag  `placeholder:"N" help:"Make the game repeatable."`
}

// matchFlags are the flags of every command that starts a match of Battleship.
type matchFlags struct {
	First library.FirstShot `type:"first" placeholder:"WHO" help:"Who shoots first: 1 (the default), 2 or toss."`
}

type battleshipCommand struct {
	Vs library.Opponent `type:"opponent" placeholder:"WHO" predictor:"vs" help:"Your opponent: friend, easy, normal (the default), hard, master or bot:COMMAND."`
	matchFlags
	battleshipRuleFlags
	SharedScreen bool `help:"Hide both fleets, so that two friends can watch one screen; implies --vs friend."`
	playerFlags
	plainFlag
	screenFlags
}

func (c *battleshipCommand) Validate() error {
	if c.Plain && c.opponent() == library.Friend {
		return errors.New("--plain cannot be played against a friend: its old lines would show your fleet")
	}
	if c.SharedScreen && c.opponent() != library.Friend {
		return fmt.Errorf("--shared-screen is for two people: use --vs friend, not %s", c.Vs)
	}
	return nil
}

func (c *battleshipCommand) opponent() library.Opponent {
	if c.SharedScreen {
		return cmp.Or(c.Vs, library.Friend)
	}
	return cmp.Or(c.Vs, library.Normal)
}

func (c *battleshipCommand) Run(out output) error {
	if c.wanted(out) && c.opponent() != library.Friend {
		play := func(s *plain.Session) error { return s.Battleship(c.setup(s.Settings.Names)) }
		return c.playPlainly(out, c.Seed, c.Names, play)
	}
	return c.show(out, c.Seed, func(config screen.Config) (tea.Model, error) {
		return model.New(config, screen.NewBattleship{Setup: c.setup(config.Settings.Names)})
	})
}

// setup returns the game that the flags ask for, given the last players' names.
func (c *battleshipCommand) setup(last [2]string) match.Setup {
	if c.opponent() != library.Friend {
		last[engine.Two] = "" // the last opponent's name was a friend's
	}
	return match.Setup{
		Names:        c.Names.or(last),
		Opponent:     c.opponent(),
		Rules:        c.rules(),
		SharedScreen: c.SharedScreen,
		First:        c.First,
	}
}

type hostCommand struct {
	Listen string `default:"${listen}" placeholder:"ADDR" help:"Where to listen (default ${default}, every interface; 127.0.0.1:0 picks a free port here)."`
	matchFlags
	battleshipRuleFlags
	Name string `type:"name" placeholder:"Ann" help:"Your name (default: the last one)."`
	screenFlags
}

func (c *hostCommand) Validate() error {
	if _, err := sshd.ParseAddress(c.Listen); err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	return nil
}

func (c *hostCommand) Run(out output) error {
	return c.show(out, seedFlag{}, func(config screen.Config) (tea.Model, error) {
		name := cmp.Or(c.Name, config.Settings.Names[engine.One])
		return model.New(config, screen.NewHostedGame{
			Name:   name,
			Rules:  c.rules(),
			Listen: c.Listen,
			First:  c.First,
		})
	})
}

type warCommand struct {
	Players int `enum:"0,1,2" default:"0" placeholder:"N" help:"How many people turn their own cards: 0 (the default) to watch, 1 or 2."`
	warRuleFlags
	playerFlags
	plainFlag
	screenFlags
}

func (c *warCommand) Run(out output) error {
	if c.wanted(out) {
		play := func(s *plain.Session) error { return s.War(c.Names.or(s.Settings.Names), c.rules(), c.Players) }
		return c.playPlainly(out, c.Seed, c.Names, play)
	}
	return c.show(out, c.Seed, func(config screen.Config) (tea.Model, error) {
		return model.New(config, screen.NewWar{Setup: screen.WarSetup{
			Names:   c.Names.or(config.Settings.Names),
			Rules:   c.rules(),
			Players: c.Players,
		}})
	})
}

type practiceCommand struct {
	Name string `type:"name" placeholder:"Ann" help:"Whose mistakes to practise (default: the last player's)."`
	plainFlag
	screenFlags
}

func (c *practiceCommand) Run(out output) error {
	if c.wanted(out) {
		practise := func(s *plain.Session) error { return s.Practice(c.Name) }
		return c.playPlainly(out, seedFlag{}, namesFlag{}, practise)
	}
	if terminal.Check() != nil { // no terminal is needed to say that nothing is due
		kept := store.Open(store.Home())
		defer closeLibrary(kept, out)
		practice := coach.Practice{Library: kept, Name: nameOrLast(c.Name, kept), Today: daily.DateOf(time.Now())}
		if due, err := practice.Due(context.Background(), 1); len(due) == 0 && err == nil {
			headline, advice := coach.NothingToPractise(practice.Name)
			return out.print(headline + "\n" + advice + "\n")
		}
	}
	return c.show(out, seedFlag{}, func(config screen.Config) (tea.Model, error) {
		return model.New(config, screen.ToPractice{Name: c.Name})
	})
}

// nameOrLast returns the name given, or else the last player's.
func nameOrLast(name string, kept *store.Store) string {
	return library.PersonNamed(cmp.Or(name, kept.Settings().Names[engine.One]))
}
