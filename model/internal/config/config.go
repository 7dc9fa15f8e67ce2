// Package config declares what the app is given: its surroundings, the
// player's settings, and the set-up of a new game. Package model exports
// these types under the same names.
package config

import (
	"example.com/warroom/engine"
	"example.com/warroom/views"
)

// Config is what the app needs from its surroundings. The zero value draws in
// a default theme, saves nothing and cannot host.
type Config struct {
	Theme      *views.Theme
	Library    Library
	Server     Server
	Bots       BotRunner
	Seed       engine.Seed // the root of every shuffle and scatter
	Settings   Settings    // what the set-up screens offer first
	Still      bool        // show states without motion
	Override   Display     // wins over Settings.Display for this run, and is not saved
	CanSuspend bool        // a shell is there to return to
}

// WithDefaults returns c with a default for whatever is missing or unusable.
func WithDefaults(c Config) Config {
	if c.Library == nil {
		c.Library = noLibrary{}
	}
	c.Settings = Tidy(c.Settings)
	return c
}
