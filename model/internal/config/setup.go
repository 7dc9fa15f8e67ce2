package config

import (
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/library"
)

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
