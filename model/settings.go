package model

import (
	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
)

// Settings holds the choices that were made last.
type Settings struct {
	Names    [2]string
	WarSpeed int // from 1, the slowest
}

// DefaultSettings returns the choices offered to a new player.
func DefaultSettings() Settings {
	return Settings{WarSpeed: middleSpeed}
}

// tidied returns the settings with anything unusable put right: they may have
// been through a file.
func (s Settings) tidied() Settings {
	s.Names = [2]string{engine.CleanName(s.Names[0]), engine.CleanName(s.Names[1])}
	if s.WarSpeed < 1 || s.WarSpeed > len(speeds) {
		s.WarSpeed = middleSpeed
	}
	return s
}

// BattleshipSetup describes a new game of Battleship. Empty names get defaults.
type BattleshipSetup struct {
	Names [2]string
	Rules battleship.Rules
}

// WarSetup describes a new game of War. Empty names get defaults.
type WarSetup struct {
	Names [2]string
	Rules war.Rules
}
