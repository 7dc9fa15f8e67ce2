package config

import (
	"math/rand/v2"

	"example.com/warroom/engine/battleship"
)

// BotPrefix begins an Opponent that is a program, as in "bot:python3 bot.py".
const BotPrefix = "bot:"

// Bot is a program that plays Battleship. Fleet and Shots may wait for it, and
// their error is the report of a forfeit. They are never called at the same time.
type Bot interface {
	Name() string
	// Fleet begins a new game.
	Fleet(rules battleship.Rules, rng *rand.Rand) (battleship.Fleet, error)
	Shots(view battleship.View) ([]battleship.Square, error)
	GameOver(view battleship.View)
	// Close ends the program, without waiting.
	Close()
}

// BotRunner runs bots.
type BotRunner interface {
	// Run returns the bot of a command, or says why it cannot start.
	Run(command string) (Bot, error)
}
