package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
)

// env is what the screens of one app share. Only Update changes it, and
// commands read only the parts that never change.
type env struct {
	Config
	clock      clock
	guest      bool   // this is a guest's app, with no Library or Server
	trouble    error  // why saving fails, if it does
	lastStroke stroke // the latest key or click
	games      int    // how many seeds have been handed out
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

// guard returns a guard against the key or click that has just opened a screen:
// it may be doubled, or still held.
func (e *env) guard() guard { return guardAfter(e.lastStroke, e.clock.now()) }
