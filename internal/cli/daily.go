package cli

import (
	"cmp"
	"context"
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/library/store"
	"example.com/warroom/internal/plain"
	"example.com/warroom/internal/play/coach"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/model"
	"example.com/warroom/model/screen"
)

type dailyCommand struct {
	Date  daily.Date `placeholder:"YYYY-MM-DD" help:"Practise on a past day, which does not count for the streak."`
	Share bool       `help:"Print the day's result in three lines, without a screen."`
	Name  string     `type:"name" placeholder:"Ann" help:"Whose attempt it is (default: the last player's)."`
	plainFlag
	screenFlags
}

func (c *dailyCommand) Validate() error {
	date, today := c.Date, daily.DateOf(time.Now())
	if date <= today {
		return nil
	}
	games, _ := store.Open(store.Home()).Recent(date)
	var anybodys daily.History // every player's games: the name is checked when the day is opened
	for _, game := range games {
		anybodys = append(anybodys, game.Summary)
	}
	if err := anybodys.CheckDate(date, today); err != nil {
		return fmt.Errorf("--date: %w", err)
	}
	return nil
}

func (c *dailyCommand) Run(out output) error {
	if c.Share {
		out.glyphs = cmp.Or(c.override().Glyphs, out.glyphs)
		return c.share(cmp.Or(c.Date, daily.DateOf(time.Now())), out)
	}
	if c.wanted(out) {
		names := namesFlag{[2]string{c.Name}, c.Name != ""}
		return c.playPlainly(out, seedFlag{}, names, func(s *plain.Session) error {
			return s.Daily(c.Date, cmp.Or(c.Name, s.Settings.Names[engine.One]))
		})
	}
	return c.show(out, seedFlag{}, func(config screen.Config) (tea.Model, error) {
		return model.New(config, screen.Daily{Date: c.Date, Name: c.Name})
	})
}

// share prints the result of a date. With no name, that is the last player's or
// else the latest of anybody else's: it gives away no square.
func (c *dailyCommand) share(date daily.Date, out output) error {
	kept := store.Open(store.Home())
	defer closeLibrary(kept, out)
	games := out.reportDamage(kept.Recent("")) // a streak may be of any length
	names := history.DailyPlayers(games, nameOrLast(c.Name, kept))
	if c.Name != "" {
		names = names[:1]
	}
	for _, name := range names {
		seas := history.Daily(kept, games, name)
		if i, finished := seas.Result(date); finished {
			return printResult(kept, games[i], seas, out)
		}
	}
	return fmt.Errorf("the daily sea of %s is not finished", date)
}

func printResult(kept library.Library, listed library.SavedGame, seas daily.History, out output) error {
	saved, err := kept.Read(listed.ID)
	if err != nil {
		return err
	}
	game, err := coach.Finished(saved)
	if err != nil {
		return err
	}
	date := daily.Date(listed.Daily)
	verdict, err := coach.JudgeDaily(context.Background(), seas, date, game, listed.Practice)
	if err != nil {
		return err
	}
	return out.print(verdict.ShareText() + "\n")
}
