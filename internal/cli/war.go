package cli

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/plain"
	"example.com/warroom/model"
)

type warCommand struct {
	Players int `enum:"0,1,2" default:"0" placeholder:"N" help:"How many people turn their own cards: 0 (the default) to watch, 1 or 2."`
	warRuleFlags
	playerFlags
	plainFlag
	screenFlags
}

func (c *warCommand) Run(out output) error {
	if c.Plain {
		play := func(s *plain.Session, last [2]string) error { return s.War(c.Names.or(last), c.rules(), c.Players) }
		return c.playPlainly(out, c.Seed, c.Names, play)
	}
	return c.show(out, c.Seed, func(config model.Config) (tea.Model, error) {
		return model.NewWar(config, model.WarSetup{
			Names:   c.Names.or(config.Settings.Names),
			Rules:   c.rules(),
			Players: c.Players,
		}), nil
	})
}
