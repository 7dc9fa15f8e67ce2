package cli

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/model"
)

type warCommand struct {
	Players int `enum:"0,1,2" default:"0" placeholder:"N" help:"How many people turn their own cards: 0 (the default) to watch, 1 or 2."`
	warRuleFlags
	playerFlags
	screenFlags
}

func (c *warCommand) Run(out output) error {
	return c.show(out, c.Seed, func(config model.Config) (tea.Model, error) {
		return model.NewWar(config, model.WarSetup{Names: c.Names.or(config.Settings.Names), Rules: c.rules(), Players: c.Players}), nil
	})
}
