package cli

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/alecthomas/kong"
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

type dateFlag daily.Date

func (f *dateFlag) Decode(ctx *kong.DecodeContext) error {
	text, err := popValue(ctx, "YYYY-MM-DD")
	if err != nil {
		return err
	}
	date, err := daily.ParseDate(text)
	*f = dateFlag(date)
	return err
}

type dailyCommand struct {
	Date  dateFlag `placeholder:"YYYY-MM-DD" help:"Practise on a past day, which does not count for the streak."`
	Share bool     `help:"Print the day's result in three lines, without a screen."`
	Name  nameFlag `placeholder:"Ann" help:"Whose attempt it is (default: the last player's)."`
	plainFlag
	screenFlags
}

func (c *dailyCommand) Validate() error {
	date, today := daily.Date(c.Date), daily.DateOf(time.Now())
	if date <= today {
		return nil
	}
	games, _ := store.Open(store.Home()).List()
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
		return c.share(cmp.Or(daily.Date(c.Date), daily.DateOf(time.Now())), out)
	}
	if c.wanted(out) {
		names := namesFlag{[2]string{string(c.Name)}, c.Name != ""}
		return c.playPlainly(out, seedFlag{}, names, func(s *plain.Session) error {
			return s.Daily(daily.Date(c.Date), cmp.Or(string(c.Name), s.Settings.Names[engine.One]))
		})
	}
	return unlessGaveUp(c.show(out, seedFlag{}, c.open))
}

func (c *dailyCommand) open(config screen.Config) (tea.Model, error) {
	var app tea.Model
	var refusal error
	open := func() { app, refusal = model.New(config, screen.Daily{Date: daily.Date(c.Date), Name: string(c.Name)}) }
	if err := c.whileReading(config.Settings.Display, open); err != nil {
		return nil, err
	}
	return app, refusal
}

// share prints the result of a date. With no name, that is the last player's or
// else the latest of anybody else's: it gives away no square.
func (c *dailyCommand) share(date daily.Date, out output) error {
	kept := store.Open(store.Home())
	defer closeLibrary(kept, out)
	games := listGames(kept, out)
	names := history.DailyPlayers(games, c.Name.orLast(kept))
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
