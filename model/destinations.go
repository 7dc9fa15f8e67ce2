package model

import (
	"errors"
	"fmt"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	battleshipui "example.com/warroom/model/internal/battleship"
	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/match"
	"example.com/warroom/model/internal/menu"
	"example.com/warroom/model/internal/replay"
	"example.com/warroom/model/internal/saved"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/model/internal/setup"
	statsui "example.com/warroom/model/internal/stats"
	warui "example.com/warroom/model/internal/war"
)

// open returns the screen that a destination names, or says why it has none.
// It only reads env, because for some destinations it runs in a command.
func open(env *screen.Env, to screen.Destination) (screen.Screen, error) {
	switch to := to.(type) {
	case screen.ToMenu:
		return menu.Load(env, to.Problem), nil
	case screen.ToBattleshipSetup:
		return setup.NewBattleship(env), nil
	case screen.ToWarSetup:
		return setup.NewWar(env), nil
	case screen.ToSavedGames:
		return saved.Load(env, to), nil
	case screen.ToStatistics:
		return statsui.Load(env), nil
	case screen.NewBattleship:
		seat, opponent, err := match.Start(env, to.Setup)
		return battleshipui.New(env, seat, opponent), err
	case screen.NewHostedGame:
		seat, guest, err := match.StartHosted(env, to.Setup, guestApp(env.Clock))
		return battleshipui.New(env, seat, guest), err
	case screen.HostAgain:
		seat, guest, err := match.ContinueHosted(env, to.Game, to.Invite, guestApp(env.Clock))
		return battleshipui.Resume(env, seat, guest), err
	case screen.RunBotAgain:
		seat, bot, err := match.ContinueWithBot(env, to.Game, to.Command)
		return battleshipui.Resume(env, seat, bot), err
	case screen.NewWar:
		return warui.New(env, to.Setup)
	case screen.Daily:
		seat, nobody, err := match.OpenDaily(env, to.Date)
		return battleshipui.Resume(env, seat, nobody), err
	case screen.Continue:
		return openSaved(env, to.Game)
	case screen.Replay:
		return openReplay(env, to.Game)
	case screen.ReplaySaved:
		game, err := env.Library.Read(to.ID)
		if err != nil {
			return nil, err
		}
		return openReplay(env, game)
	default:
		return nil, fmt.Errorf("there is no screen for %T", to)
	}
}

// needsDisk reports whether opening a destination may wait, and so must run in
// a command.
func needsDisk(to screen.Destination) bool {
	switch to.(type) {
	case screen.ToBattleshipSetup, screen.ToWarSetup, screen.NewBattleship, screen.NewWar, screen.Replay:
		return false
	default:
		return true
	}
}

func openSaved(env *screen.Env, game config.SavedGame) (screen.Screen, error) {
	switch {
	case game.Game == record.WarGame:
		return warui.Continue(env, game)
	case game.Game != record.BattleshipGame:
		return nil, fmt.Errorf("there is no game called %q", game.Game)
	case game.Players[engine.One].Kind != record.Person:
		return nil, errors.New("a game between two programs cannot be continued")
	case game.Players[engine.Two].Kind == record.Bot:
		return setup.NewRunBotAgain(env, game), nil
	case game.Players[engine.Two].Kind == record.Guest:
		return setup.NewHostAgain(env, game), nil
	default:
		seat, opponent, err := match.Continue(env, game)
		return battleshipui.Resume(env, seat, opponent), err
	}
}

func openReplay(env *screen.Env, game record.Record) (screen.Screen, error) {
	switch game.Game() {
	case record.BattleshipGame:
		return replay.New(env, game)
	case record.WarGame:
		return warui.NewReplay(env, game)
	default:
		return nil, errors.New("it holds no game")
	}
}
