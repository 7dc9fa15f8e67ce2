package screen

import (
	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/player"
	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/views/draw"
)

// Config is what an app is given.
type Config struct {
	Theme      *draw.Theme
	Library    library.Library
	Server     guest.Server     // lets guests in; a club's member has none
	Bots       player.BotRunner // a club's member has none
	Clock      Clock            // the real one, unless a test gives its own
	Seed       engine.Seed      // the root of every shuffle and scatter
	Settings   library.Settings // what the set-up screens offer first
	Override   library.Display  // wins over Settings.Display for this run, and is not saved
	CanSuspend bool             // a shell is there to return to
}

// WarSetup describes a new game of War. Empty names get defaults, and no Rules
// means the standard ones.
type WarSetup struct {
	Names [2]string
	Rules war.Rules
	// Players is how many people turn their own cards: 0 to watch, 1 on the left
	// against the computer, or 2.
	Players int
}
