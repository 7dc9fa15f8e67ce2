package model

import (
	"fmt"

	"example.com/warroom/model/records"
	"example.com/warroom/model/replay"
	"example.com/warroom/model/screen"
	"example.com/warroom/model/setup"
	warui "example.com/warroom/model/war"
	"example.com/warroom/model/watch"
)

// open returns the screen that a destination names, or says why it has none. It runs in a command,
// except for a replay that covers its game.
//
//	menu ─┬▶ Battleship's set-up ─▶ battleship ─▶ replay
//	      ├▶ War's set-up ─▶ war ─▶ replay
//	      ├▶ the daily sea ◀─▶ calendar
//	      ├▶ saved games ─▶ a game, or its replay
//	      └▶ statistics, practice
func (d *dependencies) open(to screen.Destination) (screen.Screen, error) {
	env, kept := d.env, d.config.Library
	switch to := to.(type) {
	case screen.ToMenu:
		return d.home(to), nil

	case screen.ToBattleshipSetup:
		return setup.NewBattleship(env), nil
	case screen.NewBattleship:
		return d.newBattleship(to.Setup)
	case screen.NewHostedGame:
		return d.newHostedGame(to)

	case screen.ToWarSetup:
		return setup.NewWar(env), nil
	case screen.NewWar:
		return warui.New(env, kept, to.Setup)

	case screen.Continue:
		return d.openSaved(to.Game)
	case screen.HostInstead:
		return d.hostInstead(to.Game), nil

	case screen.Daily:
		return d.openDaily(to)
	case screen.ToCalendar:
		return records.LoadCalendar(env, to), nil
	case screen.ToSavedGames:
		return records.LoadSavedGames(env, kept, to), nil
	case screen.ToStatistics:
		return records.LoadStatistics(env, kept), nil
	case screen.Replay:
		return d.openReplay(to.Game)
	case screen.ReplaySaved:
		return d.replaySaved(to.ID)
	case screen.ToPractice:
		return replay.NewPractice(env, env.Practice(kept, to.Name)), nil
	case screen.WatchArena:
		return watch.NewArena(env, to.Next), nil

	case screen.Open:
		return to()
	default:
		return nil, fmt.Errorf("there is no screen for %T", to)
	}
}
