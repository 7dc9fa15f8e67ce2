// Package model is what happens in warroom: one Elm-style model for each
// screen, under an app that switches between them.
//
// A model turns keys and clicks into moves for the engine, and hands views
// plain data to draw. Update never blocks, and commands never change a model.
// The constructors here return models that run under a plain tea.NewProgram.
package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine/record"
	"example.com/warroom/engine/stats"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/play/player"
	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/model/screen"
	"example.com/warroom/model/setup"
	statsui "example.com/warroom/model/stats"
	"example.com/warroom/model/watch"
)

// What the app is given.
type (
	// Config is what the app needs from its surroundings. The zero value draws
	// in a default theme, saves nothing and cannot host.
	Config = screen.Config
	// Settings holds the choices that were made last.
	Settings = library.Settings

	// Display holds the choices of the Settings screen.
	Display = library.Display

	// Library keeps games and settings.
	Library = library.Basic
	// GameID names a saved game in a Library.
	GameID = library.GameID
	// SavedGame is a game in a Library.
	SavedGame = library.SavedGame

	// Server lets guests in.
	Server = guest.Server
	// Invite is where a hosted game listens, and the code that lets its guest in.
	Invite = library.Invite
	// Hosting is a port that is open for a guest.
	Hosting = guest.Hosting
	// GuestSeat returns the app for a guest who has just connected.
	GuestSeat = guest.App

	// BotRunner runs the program of an Opponent such as "bot:python3 bot.py".
	BotRunner = player.BotRunner
	// Bot is a program that plays Battleship.
	Bot = player.Bot

	// BattleshipSetup describes a new game of Battleship.
	BattleshipSetup = match.Setup
	// HostSetup describes a new game of Battleship against a guest.
	HostSetup = screen.HostSetup
	// WarSetup describes a new game of War.
	WarSetup = screen.WarSetup
	// FirstShot says who shoots first in Battleship: "1", "2" or "toss".
	FirstShot = library.FirstShot
	// HouseRules is the custom rules of Battleship, as Settings keeps them.
	HouseRules = library.HouseRules
	// Opponent says who takes the second seat in Battleship.
	Opponent = library.Opponent
)

// Who shoots first.
const (
	FirstPlayer  = library.FirstPlayer
	SecondPlayer = library.SecondPlayer
	Toss         = library.Toss
)

// The opponents.
const (
	Friend = library.Friend // at the same keyboard
	Remote = library.Remote // a friend over SSH; see NewHost
	Easy   = library.Easy
	Normal = library.Normal
	Hard   = library.Hard
	Master = library.Master
)

// DefaultListen is port 2222 on every interface.
const DefaultListen = library.DefaultListen

// New returns the app at its menu.
func New(config Config) tea.Model { return startOrExplain(config, nil) }

// NewBattleship returns the app in a new game of Battleship. If the rules or the
// opponent cannot be played, it opens at the menu and says why.
func NewBattleship(config Config, setup BattleshipSetup) tea.Model {
	return startOrExplain(config, screen.NewBattleship{Setup: setup})
}

// NewWar returns the app in a new game of War. If the rules cannot be played,
// it opens at the menu and says why.
func NewWar(config Config, setup WarSetup) tea.Model {
	return startOrExplain(config, screen.NewWar{Setup: setup})
}

// NewHost returns the app in a new game of Battleship that waits for a guest,
// or says why it cannot be hosted.
func NewHost(config Config, setup HostSetup) (tea.Model, error) {
	return start(surround(config, nil), screen.NewHostedGame{Setup: setup})
}

// NewDailyFor returns the app in the named person's attempt at the daily sea of a
// date, given as YYYY-MM-DD or as "" for today, or says why it cannot be opened.
func NewDailyFor(config Config, date, name string) (tea.Model, error) {
	to := screen.Daily{Name: name}
	if date != "" {
		parsed, err := daily.ParseDate(date)
		if err != nil {
			return nil, err
		}
		to.Date = parsed
	}
	return start(surround(config, nil), to)
}

// NewReplay returns the app in the replay of a game, or says why it has none.
func NewReplay(config Config, game record.Record) (tea.Model, error) {
	return start(surround(config, nil), screen.Replay{Game: game})
}

// NewPractice returns the app in practice on the mistakes of the named person,
// or of the last player if the name is "".
func NewPractice(config Config, name string) tea.Model {
	return startOrExplain(config, screen.ToPractice{Name: name})
}

// NewArenaWatch returns the app showing the games of warroom's own arena shot by shot, and then
// the winner. Only one call of next runs at a time.
func NewArenaWatch(config Config, next func() (match.Watched, bool)) tea.Model {
	around := surround(config, nil)
	around.env.Back = screen.Described(around.env.Back, "quit")
	a := newApp(around, watch.New(around.env, next))
	a.noMenu = true
	return a
}

// StatisticsWithAim is Statistics with the aim of the games that the library
// has cached. It may wait for a disk.
func StatisticsWithAim(kept Library, games []SavedGame) stats.Stats {
	return statsui.WithCachedAim(library.Whole(kept), games, daily.DateOf(screen.WallClock{}.Now()))
}

// start returns the app at a destination or, given none, at its first stop.
func start(around *surroundings, to screen.Destination) (tea.Model, error) {
	if to == nil {
		to = around.firstStop()
	}
	first, err := around.open(to)
	if err != nil {
		return nil, err
	}
	setup.Remember(around.env, to)
	return newApp(around, first), nil
}

func startOrExplain(config Config, to screen.Destination) tea.Model {
	around := surround(config, nil)
	app, err := start(around, to)
	if err != nil {
		return newApp(around, around.home(screen.ToMenu{Problem: err}))
	}
	return app
}
