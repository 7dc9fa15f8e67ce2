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
	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/menu"
	"example.com/warroom/model/internal/screen"
	statsui "example.com/warroom/model/internal/stats"
	"example.com/warroom/model/internal/watch"
)

// What the app is given.
type (
	// Config is what the app needs from its surroundings. The zero value draws
	// in a default theme, saves nothing and cannot host.
	Config = config.Config
	// Settings holds the choices that were made last.
	Settings = config.Settings

	// Display holds the choices of the Settings screen.
	Display = config.Display

	// Library keeps games and settings.
	Library = config.Library
	// GameID names a saved game in a Library.
	GameID = config.GameID
	// SavedGame is a game in a Library.
	SavedGame = config.SavedGame

	// Server lets guests in.
	Server = config.Server
	// Invite is where a hosted game listens, and the code that lets its guest in.
	Invite = config.Invite
	// Hosting is a port that is open for a guest.
	Hosting = config.Hosting
	// GuestSeat returns the app for a guest who has just connected.
	GuestSeat = config.GuestSeat

	// BotRunner runs the program of an Opponent such as "bot:python3 bot.py".
	BotRunner = config.BotRunner
	// Bot is a program that plays Battleship.
	Bot = config.Bot

	// BattleshipSetup describes a new game of Battleship.
	BattleshipSetup = config.BattleshipSetup
	// HostSetup describes a new game of Battleship against a guest.
	HostSetup = config.HostSetup
	// WarSetup describes a new game of War.
	WarSetup = config.WarSetup
	// FirstShot says who shoots first in Battleship: "1", "2" or "toss".
	FirstShot = config.FirstShot
	// HouseRules is the custom rules of Battleship, as Settings keeps them.
	HouseRules = config.HouseRules
	// Opponent says who takes the second seat in Battleship.
	Opponent = config.Opponent
)

// Who shoots first.
const (
	FirstPlayer  = config.FirstPlayer
	SecondPlayer = config.SecondPlayer
	Toss         = config.Toss
)

// The opponents.
const (
	Friend = config.Friend // at the same keyboard
	Remote = config.Remote // a friend over SSH; see NewHost
	Easy   = config.Easy
	Normal = config.Normal
	Hard   = config.Hard
	Master = config.Master
)

// DefaultListen is port 2222 on every interface.
const DefaultListen = config.DefaultListen

// New returns the app at its menu.
func New(config Config) tea.Model { return startOrExplain(config, screen.ToMenu{}) }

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
	return start(screen.NewEnv(config, screen.WallClock{}), screen.NewHostedGame{Setup: setup})
}

// NewReplay returns the app in the replay of a game, or says why it has none.
func NewReplay(config Config, game record.Record) (tea.Model, error) {
	return start(screen.NewEnv(config, screen.WallClock{}), screen.Replay{Game: game})
}

// NewWatch returns the app showing finished games of Battleship shot by shot,
// for as long as next has another. Only one call of next runs at a time.
func NewWatch(config Config, next func() (record.Record, bool)) tea.Model {
	env := screen.NewEnv(config, screen.WallClock{})
	env.Back = screen.Described(env.Back, "quit")
	a := newApp(env, watch.New(env, next))
	a.noMenu = true
	return a
}

// Statistics returns the statistics of games as a Library lists them.
func Statistics(games []SavedGame) stats.Stats { return statsui.Of(games) }

// StatisticsWithAim is Statistics with the aim of the games that the library
// has cached. It may wait for a disk.
func StatisticsWithAim(library Library, games []SavedGame) stats.Stats {
	return statsui.WithCachedAim(config.WithDefaults(Config{Library: library}).Library, games)
}

func start(env *screen.Env, to screen.Destination) (tea.Model, error) {
	first, err := open(env, to)
	if err != nil {
		return nil, err
	}
	remember(env, to)
	return newApp(env, first), nil
}

func startOrExplain(config Config, to screen.Destination) tea.Model {
	env := screen.NewEnv(config, screen.WallClock{})
	app, err := start(env, to)
	if err != nil {
		return newApp(env, menu.Load(env, err))
	}
	return app
}
