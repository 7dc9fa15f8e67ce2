package player

import (
	"math/rand/v2"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/table"
)

// Bot is a program that plays Battleship. Fleet and Shots may wait for it, and
// their error is the report of a forfeit. They are never called at the same time.
type Bot interface {
	Name() string
	// Meet names the opponent of the games that follow.
	Meet(opponent string)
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

// OfBot returns a bot as a Player.
func OfBot(bot Bot) Player { return botPlayer{bot} }

type botPlayer struct{ Bot }

func (p botPlayer) Shots(view battleship.View, _ *rand.Rand) ([]battleship.Square, error) {
	return p.Bot.Shots(view)
}

func (p botPlayer) GameOver(view battleship.View) table.Habits {
	p.Bot.GameOver(view)
	return table.Habits{}
}
