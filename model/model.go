// Package model is what happens in warroom: one Elm-style model for each
// screen, under an app that switches between them.
//
// A model turns keys and clicks into moves for the engine, and hands views
// plain data to draw. Update never blocks, and commands never change a model.
package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/views"
)

// Config is what the app needs from its surroundings.
type Config struct {
	Theme      *views.Theme
	Seed       engine.Seed // the root of every shuffle and scatter
	Settings   Settings    // what the set-up screens offer first
	Still      bool        // show states without motion
	CanSuspend bool        // a shell is there to return to
}

// New returns the app at its menu.
func New(config Config) tea.Model {
	return newApp(config, openMenu)
}

// NewBattleship returns the app in a new game of Battleship.
func NewBattleship(config Config, setup BattleshipSetup) tea.Model {
	return newApp(config, func(e *env) (screen, tea.Cmd) { return startBattleship(e, setup) })
}

// NewWar returns the app in a new game of War.
func NewWar(config Config, setup WarSetup) tea.Model {
	return newApp(config, func(e *env) (screen, tea.Cmd) { return startWar(e, setup) })
}

// env is what the screens of one app share. Only Update changes it.
type env struct {
	Config
	clock clock
	games int // how many seeds have been handed out
}

func (e *env) nextSeed() engine.Seed {
	e.games++
	return e.Seed.Branch(e.games)
}
