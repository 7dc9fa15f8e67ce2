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
	"example.com/warroom/model/menu"
	"example.com/warroom/model/records"
	"example.com/warroom/model/replay"
	"example.com/warroom/model/screen"
	"example.com/warroom/model/setup"
	warui "example.com/warroom/model/war"
	"example.com/warroom/model/watch"
)

// open returns the screen that a destination names, or says why it has none.
// It changes nothing of the app, because for some destinations it runs in a command.
func (s *dependencies) open(to screen.Destination) (screen.Screen, error) {
	env, kept := s.env, s.kept
	switch to := to.(type) {
	case screen.ToMenu:
		return s.home(to), nil
	case screen.ClubDestination:
		return s.openInClub(to)
	case screen.ToBattleshipSetup:
		return setup.NewBattleship(env, s.opponents), nil
	case screen.ToWarSetup:
		return setup.NewWar(env), nil
	case screen.ToSavedGames:
		return records.LoadSavedGames(env, kept, to), nil
	case screen.ToStatistics:
		return records.LoadStatistics(env, kept), nil
	case screen.NewBattleship:
		m, err := s.matches().Start(to.Setup)
		if err != nil {
			return nil, err
		}
		return battleshipui.New(env, battleshipui.Sitting{Seat: m.Seat, Close: m.Close}), nil
	case screen.NewHostedGame:
		m, err := s.matches().StartHosted(to.Name, to.Rules, to.First)
		if err != nil {
			return nil, err
		}
		return s.host(m, library.Invite{Listen: to.Listen}, battleshipui.Sitting{})
	case screen.HostAgain:
		m, err := s.matches().Continue(to.Game)
		if err != nil {
			return nil, err
		}
		return s.host(m, to.Invite, battleshipui.Sitting{Resumed: true})
	case screen.HostInstead:
		next, err := s.continueHosting(to.Game)
		if err != nil { // the invitation is closed, so it cannot say why
			return menu.Load(env, kept, screen.ToMenu{Problem: err}), nil
		}
		return next, nil
	case screen.Opened:
		return to.Screen, nil
	case screen.RunBotAgain:
		return s.resume(s.matches().ContinueWithBot(to.Game, to.Command))
	case screen.NewWar:
		return warui.New(env, kept, to.Setup)
	case screen.Daily:
		return s.openDaily(to)
	case screen.ToCalendar:
		return records.LoadCalendar(env, to), nil
	case screen.WhosePractice:
		return setup.NewPractice(env, to), nil
	case screen.ToPractice:
		return replay.NewPractice(env, env.Practice(kept, to.Name)), nil
	case screen.Continue:
		return s.openSaved(to.Game)
	case screen.WatchArena:
		return watch.NewArena(env, to.Next), nil
	case screen.Replay:
		return s.openReplay(to.Game)
	case screen.ReplaySaved:
		game, err := kept.Read(to.ID)
		if err != nil {
			return nil, err
		}
		return s.openReplay(game)
	default:
		return nil, fmt.Errorf("there is no screen for %T", to)
	}
}

// resume returns the screen for a match that is under way, unless err says why there is none.
func (s *dependencies) resume(m *match.Match, err error) (screen.Screen, error) {
	if err != nil {
		return nil, err
	}
	at := battleshipui.Sitting{Seat: m.Seat, Resumed: true, Close: m.Close, CalendarHelp: s.calendarHelp}
	at.Rival = history.DailyRivalIn(s.kept)
	return battleshipui.New(s.env, at), nil
}

// needsDisk reports whether opening a destination may wait, and so must run in
// a command.
func needsDisk(to screen.Destination) bool {
	switch to.(type) {
	case screen.Opened, screen.ToBattleshipSetup, screen.ToWarSetup, screen.NewBattleship, screen.NewWar:
		return false
	default:
		return true
	}
}

func (s *dependencies) openSaved(game library.SavedGame) (screen.Screen, error) {
	switch {
	case game.Game == record.WarGame:
		return warui.Continue(s.env, s.kept, game)
	case game.Game != record.BattleshipGame:
		return nil, fmt.Errorf("there is no game called %q", game.Game)
	case game.Players[engine.One].Kind != record.Person:
		return nil, errors.New("a game between two programs cannot be continued")
	case game.Players[engine.Two].Kind == record.Bot:
		return setup.NewRunBotAgain(s.env, s.kept, game), nil
	case game.Players[engine.Two].Kind == record.Guest:
		return s.continueHosting(game)
	default:
		return s.resume(s.matches().Continue(game))
	}
}

func (s *dependencies) openReplay(game record.Record) (screen.Screen, error) {
	switch game.Game() {
	case record.BattleshipGame:
		return replay.New(s.env, s.kept, game)
	case record.WarGame:
		return warui.NewReplay(s.env, game)
	default:
		return nil, errors.New("it holds no game")
	}
}

// openDaily opens the calendar in place of today's sea if no name was given, and
// the board may be another person's: it is solved, or several people play here.
func (s *dependencies) openDaily(to screen.Daily) (screen.Screen, error) {
	name, today := s.env.Person(to.Name), s.env.Today()
	if to.Name == "" && s.env.FixedName == nil && cmp.Or(to.Date, today) == today {
		games, _ := s.env.Games.List()
		seas := history.Daily(s.env.Games, games, name)
		i, begun := seas.Attempt(today)
		if begun && seas[i].Outcome.Over() || len(history.DailyPlayers(games, name)) > 1 {
			return records.LoadCalendar(s.env, screen.ToCalendar{}), nil
		}
	}
	return s.resume(s.matches().Daily(to.Date, name))
}
