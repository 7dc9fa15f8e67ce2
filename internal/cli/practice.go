package cli

import (
	"cmp"
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/store"
	"example.com/warroom/internal/plain"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/terminal"
	"example.com/warroom/model"
	"example.com/warroom/model/screen"
)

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
