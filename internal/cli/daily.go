package cli

import (
	"cmp"
	"fmt"
	"time"

	"github.com/alecthomas/kong"
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/store"
	"example.com/warroom/model"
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
	Share bool     `help:"Print the day's result in two lines, without a screen."`
	screenFlags
}

func (c *dailyCommand) Validate() error {
	date, today := daily.Date(c.Date), daily.DateOf(time.Now())
	if date <= today {
		return nil
	}
	games, _ := store.Open(store.Home()).List()
	if err := library.DailyHistory(games).CheckDate(date, today); err != nil {
		return fmt.Errorf("--date: %w", err)
	}
	return nil
}

func (c *dailyCommand) Run(out output) error {
	if c.Share {
		out.glyphs = cmp.Or(c.override().Glyphs, out.glyphs)
		return share(cmp.Or(daily.Date(c.Date), daily.DateOf(time.Now())), out)
	}
	return unlessGaveUp(c.show(out, seedFlag{}, c.open))
}

func (c *dailyCommand) open(config model.Config) (tea.Model, error) {
	var app tea.Model
	var refusal error
	if err := c.whileReading(config.Settings.Display, func() { app, refusal = model.NewDaily(config, string(c.Date)) }); err != nil {
		return nil, err
	}
	return app, refusal
}

// share prints the result of a date.
func share(date daily.Date, out output) error {
	kept := store.Open(store.Home())
	games := listGames(kept, out)
	i, finished := library.DailyHistory(games).Result(date)
	if !finished {
		return fmt.Errorf("the daily sea of %s is not finished", date)
	}
	saved, err := kept.Read(games[i].ID)
	if err != nil {
		return err
	}
	game, err := saved.Battleship.Replay()
	if err != nil {
		return err
	}
	return out.print(daily.ShareText(date, game.Public(), daily.Aim(game.Public())) + "\n")
}
