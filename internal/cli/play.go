package cli

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"
	tea "github.com/charmbracelet/bubbletea"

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

type opponentFlag model.Opponent

func (f *opponentFlag) Decode(ctx *kong.DecodeContext) error {
	return decodeWord(ctx, (*model.Opponent)(f), model.Friend, model.Easy, model.Normal, model.Hard)
}

type battleshipCommand struct {
	Vs opponentFlag `placeholder:"WHO" help:"friend, easy, normal (the default) or hard."`
	battleshipRuleFlags
	SharedScreen bool `help:"Two people watch together; implies --vs friend."`
	playerFlags
	screenFlags
}

func (c *battleshipCommand) Validate() error {
	if c.SharedScreen && c.opponent() != model.Friend {
		return fmt.Errorf("--shared-screen is for two people: use --vs friend, not %s", c.Vs)
	}
	return nil
}

func (c *battleshipCommand) opponent() model.Opponent {
	switch {
	case c.Vs != "":
		return model.Opponent(c.Vs)
	case c.SharedScreen:
		return model.Friend
	default:
		return model.Normal
	}
}

func (c *battleshipCommand) Run() error {
	return c.show(c.Seed, func(config model.Config) tea.Model {
		return model.NewBattleship(config, model.BattleshipSetup{
			Names: c.Names.names, Opponent: c.opponent(), Rules: c.Rules.rules, SharedScreen: c.SharedScreen,
		})
	})
}

type warCommand struct {
	warRuleFlags
	playerFlags
	screenFlags
}

func (c *warCommand) Run() error {
	return c.show(c.Seed, func(config model.Config) tea.Model {
		return model.NewWar(config, model.WarSetup{Names: c.Names.names, Rules: c.rules()})
	})
}
