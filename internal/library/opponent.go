package library

import "example.com/warroom/engine/ai"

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
