package cli

import (
	"os"

	"github.com/alecthomas/kong"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/terminal"
	"example.com/warroom/model"
	"example.com/warroom/views"
)

// screenFlags are the flags of every command that fills the screen.
type screenFlags struct {
	ASCII       bool `name:"ascii" help:"Draw with ASCII characters only."`
	NoAnimation bool `help:"Show states without motion."`
	NoMouse     bool `help:"Leave the mouse to the terminal, for selecting text."`
}

// show runs the app that open makes.
func (f screenFlags) show(seed seedFlag, open func(model.Config) tea.Model) error {
	if err := terminal.Check(); err != nil {
		return err
	}
	config := model.Config{
		Theme:      views.NewTheme(terminal.NewRenderer(os.Getenv), f.ASCII),
		Seed:       seed.orRandom(),
		Settings:   model.DefaultSettings(),
		Still:      f.NoAnimation,
		CanSuspend: terminal.CanSuspend(),
	}
	return terminal.Run(open(config), !f.NoMouse)
}

type menuCommand struct {
	screenFlags
}

func (c *menuCommand) Run() error { return c.show(seedFlag{}, model.New) }

// playerFlags are the flags of every command that starts a game here.
type playerFlags struct {
	Names namesFlag `placeholder:"Ann,Bob" help:"The players' names."`
	Seed  seedFlag  `placeholder:"N" help:"Make the game repeatable."`
}

type opponentFlag string

func (f *opponentFlag) Decode(ctx *kong.DecodeContext) error {
	return decodeChoice(ctx, f, []opponentFlag{"friend"}, func(o opponentFlag) string { return string(o) })
}

type battleshipCommand struct {
	Vs opponentFlag `default:"friend" help:"The opponent: friend."`
	playerFlags
	screenFlags
}

func (c *battleshipCommand) Run() error {
	return c.show(c.Seed, func(config model.Config) tea.Model {
		return model.NewBattleship(config, model.BattleshipSetup{Names: c.Names.names, Rules: battleship.Classic()})
	})
}

type warCommand struct {
	playerFlags
	screenFlags
}

func (c *warCommand) Run() error {
	return c.show(c.Seed, func(config model.Config) tea.Model {
		return model.NewWar(config, model.WarSetup{Names: c.Names.names, Rules: war.Standard()})
	})
}
