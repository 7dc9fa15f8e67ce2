// Package config declares what the app is given: its surroundings, and the
// set-up of a new game. Package model exports these types under the same names.
package config

import (
	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/player"
	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/views"
)

// Config is what the app needs from its surroundings. The zero value draws in
// a default theme, saves nothing and cannot host.
type Config struct {
	Theme      *views.Theme
	Library    library.Library
	Server     guest.Server
	Bots       player.BotRunner
	Seed       engine.Seed      // the root of every shuffle and scatter
	Settings   library.Settings // what the set-up screens offer first
	Still      bool             // show states without motion
	Override   library.Display  // wins over Settings.Display for this run, and is not saved
	CanSuspend bool             // a shell is there to return to
}
