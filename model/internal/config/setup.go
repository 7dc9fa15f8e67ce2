package config

import (
	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/war"
)

// Opponent says who takes the second seat in Battleship.
type Opponent string

// The opponents.
const (
	Friend Opponent = "friend" // at the same keyboard
	Remote Opponent = "ssh"    // a friend over SSH; see HostSetup
	Easy            = Opponent(ai.Easy)
	Normal          = Opponent(ai.Normal)
	Hard            = Opponent(ai.Hard)
	Master          = Opponent(ai.Master)
)

// Opponents lists the opponents in the order that the set-up offers them.
func Opponents() []Opponent { return []Opponent{Easy, Normal, Hard, Master, Friend, Remote} }

// FirstShot says who shoots first in Battleship. In a set-up, none means FirstPlayer.
type FirstShot string

// The ways to choose who shoots first.
const (
	FirstPlayer  FirstShot = "1"
	SecondPlayer FirstShot = "2"
	Toss         FirstShot = "toss"
)

// BattleshipSetup describes a new game of Battleship. Empty names get
// defaults, no Opponent means Friend, and no Rules means the classic ones.
type BattleshipSetup struct {
	Names    [2]string
	Opponent Opponent
	Rules    battleship.Rules
	// SharedScreen lets two friends watch together: once the fleets are placed,
	// both seas show only shots.
	SharedScreen bool
	// Tips says which of two friends may ask for tips. Against the computer, the
	// player always may.
	Tips  [2]bool
	First FirstShot
}

// HostSetup describes a new game of Battleship against a guest.
type HostSetup struct {
	Name   string
	Rules  battleship.Rules
	Listen string
	First  FirstShot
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

// Players returns a person and an opponent of some kind, under usable names.
func Players(names [2]string, second record.Kind) [2]record.Player {
	names = engine.Names(names[engine.One], names[engine.Two])
	return [2]record.Player{{Name: names[engine.One], Kind: record.Person}, {Name: names[engine.Two], Kind: second}}
}
