package library

import (
	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/record"
)

// DefaultListen is port 2222 on every interface.
const DefaultListen = ":2222"

// BotPrefix begins an Opponent that is a program, as in "bot:python3 bot.py".
const BotPrefix = "bot:"

// Opponent says who takes the second seat in Battleship.
type Opponent string

// The opponents.
const (
	Friend Opponent = "friend" // at the same keyboard
	Remote Opponent = "ssh"    // a friend over SSH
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

// Players returns a person and an opponent of some kind, under usable names.
func Players(names [2]string, second record.Kind) [2]record.Player {
	names = engine.Names(names[engine.One], names[engine.Two])
	return [2]record.Player{{Name: names[engine.One], Kind: record.Person}, {Name: names[engine.Two], Kind: second}}
}
