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

// NewReplay returns the app in the replay of a game, or ErrUnfinished.
func NewReplay(config Config, game record.Record) (tea.Model, error) {
	open, err := replayOf(game)
	if err != nil {
		return nil, err
	}
	return openApp(newEnv(config), open), nil
}

// env is what the screens of one app share. Only Update changes it, and
// commands read only the parts that never change.
type env struct {
	Config
	clock   clock
	guest   bool  // this is a guest's app, with no Library or Server
	trouble error // why saving fails, if it does
	games   int   // how many seeds have been handed out
}

func newEnv(config Config) *env { return &env{Config: config, clock: wallClock{}} }

func (e *env) nextSeed() engine.Seed {
	e.games++
	return e.Seed.Branch(e.games)
}

// remember changes the settings, for this run and the next.
func (e *env) remember(change func(*Settings)) {
	change(&e.Settings)
	e.Settings = e.Settings.tidied()
	e.Library.SaveSettings(e.Settings)
}

// troubleMsg says that saving has begun to fail, or works again.
type troubleMsg struct{}

// watchTrouble notes whether saving works, and waits for that to change.
func (e *env) watchTrouble() tea.Cmd {
	if e.guest {
		return nil
	}
	changed, trouble := e.Library.Trouble()
	e.trouble = trouble
	return e.clock.once(changed, troubleMsg{})
}

func (e *env) unsavedRisk() string {
	if e.trouble == nil {
		return ""
	}
	return "It cannot be saved, so what you have played will be lost."
}
