package screen

import (
	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/player"
	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/views/draw"
)

// Config is what the app needs from its surroundings. The zero value draws in
// a default theme, saves nothing and cannot host.
type Config struct {
	Theme      *draw.Theme
	Library    library.Basic
	Server     guest.Server
	Bots       player.BotRunner
	Seed       engine.Seed      // the root of every shuffle and scatter
	Settings   library.Settings // what the set-up screens offer first
	Still      bool             // show states without motion
	Override   library.Display  // wins over Settings.Display for this run, and is not saved
	CanSuspend bool             // a shell is there to return to
	// Club makes the app a member's, with the club's lobby in place of the menu.
	// Only "warroom serve" can fill it in.
	Club membership.Card
}

// HostSetup describes a new game of Battleship against a guest.
type HostSetup struct {
	Name   string
	Rules  battleship.Rules
	Listen string
	First  library.FirstShot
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
