package model

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/match"
	battleshipui "example.com/warroom/model/battleship"
	"example.com/warroom/model/records"
	"example.com/warroom/model/replay"
	"example.com/warroom/model/screen"
	"example.com/warroom/model/setup"
	warui "example.com/warroom/model/war"
)

func (d *dependencies) matches() match.Opener {
	return match.Opener{
		Context: d.life, Library: d.config.Library, Bots: d.config.Bots,
		Now: d.env.Clock.Now, Run: d.env.Clock.Go, Seeds: d.env.NextSeeds(),
	}
}

func (d *dependencies) newBattleship(setup match.Setup) (screen.Screen, error) {
	m, err := d.matches().Start(setup)
	if err != nil {
		return nil, err
	}
	return battleshipui.New(d.env, battleshipui.Options{Seat: m.Seat, Leave: m.Close}), nil
}

// resume returns the screen for a match that is under way, or passes on why it did not open.
func (d *dependencies) resume(m *match.Match, err error) (screen.Screen, error) {
	if err != nil {
		return nil, err
	}
	rival := history.DailyRivalIn(d.config.Library)
	return battleshipui.New(d.env, battleshipui.Options{Seat: m.Seat, Leave: m.Close, Resumed: true, Rival: rival}), nil
}

func (d *dependencies) replaySaved(id library.GameID) (screen.Screen, error) {
	game, err := d.config.Library.Read(id)
	if err != nil {
		return nil, err
	}
	return d.openReplay(game)
}

func (d *dependencies) openSaved(game library.SavedGame) (screen.Screen, error) {
	switch {
	case game.Game == record.WarGame:
		return warui.Continue(d.env, d.config.Library, game)
	case game.Game != record.BattleshipGame:
		return nil, fmt.Errorf("there is no game called %q", game.Game)
	case game.Players[engine.One].Kind != record.Person:
		return nil, errors.New("a game between two programs cannot be continued")
	case game.Players[engine.Two].Kind == record.Bot:
		return setup.NewRunBotAgain(d.env, d.config.Library, game.ID, func(command string) (screen.Screen, error) {
			return d.resume(d.matches().ContinueWithBot(game, command))
		}), nil
	case game.Players[engine.Two].Kind == record.Guest:
		return d.continueHosting(game)
	default:
		return d.resume(d.matches().Continue(game))
	}
}

func (d *dependencies) openReplay(game record.Record) (screen.Screen, error) {
	if game.Game() == record.WarGame {
		return warui.NewReplay(d.env, game)
	}
	return replay.New(d.env, d.config.Library, game)
}

// openDaily opens the calendar in place of today's sea if no name was given, and
// the board may be another person's: it is solved, or several people play here.
func (d *dependencies) openDaily(to screen.Daily) (screen.Screen, error) {
	name, today := d.env.Person(to.Name), d.env.Today()
	date := cmp.Or(to.Date, today)
	games, _ := d.env.Games.Recent(date) // the menu reports damaged files
	if to.Name == "" && d.env.FixedName == nil && date == today {
		seas := history.Daily(d.env.Games, games, name)
		i, begun := seas.Attempt(today)
		if begun && seas[i].Outcome.Over() || len(history.DailyPlayers(games, name)) > 1 {
			return records.LoadCalendar(d.env, screen.ToCalendar{}), nil
		}
	}
	return d.resume(d.matches().DailyAmong(games, date, name))
}
