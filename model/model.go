// Package model is what happens in warroom: one Elm-style model for each
// screen, under an app that switches between them.
//
// A model turns keys and clicks into moves for the engine, and hands views
// plain data to draw. Update never blocks, and commands never change a model.
package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/views"
)

// Config is what the app needs from its surroundings.
type Config struct {
	Theme      *views.Theme
	Library    Library
	Server     Server
	Seed       engine.Seed // the root of every shuffle and scatter
	Settings   Settings    // what the set-up screens offer first
	Still      bool        // show states without motion
	CanSuspend bool        // a shell is there to return to
}

// New returns the app at its menu.
func New(config Config) tea.Model {
	return openApp(newEnv(config), fetchMenu(config.Library, ""))
}

// NewBattleship returns the app in a new game of Battleship.
func NewBattleship(config Config, setup BattleshipSetup) tea.Model {
	return openApp(newEnv(config), func(e *env) (screen, tea.Cmd) { return startBattleship(e, setup) })
}

// NewHost returns the app in a new game of Battleship that waits for a guest,
// or says why the port cannot be opened.
func NewHost(config Config, setup HostSetup) (tea.Model, error) {
	e := newEnv(config)
	open, err := hostNew(e, setup)
	if err != nil {
		return nil, err
	}
	return openApp(e, open), nil
}

// NewWar returns the app in a new game of War.
func NewWar(config Config, setup WarSetup) tea.Model {
	return openApp(newEnv(config), func(e *env) (screen, tea.Cmd) { return startWar(e, setup) })
}

// NewReplay returns the app in the replay of a game, or says why it has none.
func NewReplay(config Config, game record.Record) (tea.Model, error) {
	open, err := replayOf(game)
	if err != nil {
		return nil, err
	}
	return openApp(newEnv(config), open), nil
}
