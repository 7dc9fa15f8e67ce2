// Package player holds whoever plays Battleship without a screen: a level or a
// bot. Sit seats one at a table. PlayOut and SinkAlone play whole games with
// no table, which is faster, since nothing is locked or saved.
package player

import (
	"cmp"
	"math/rand/v2"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/table"
)

// Player moves for one side, from that side's view alone. An error is a forfeit.
// Its methods are never called at the same time.
type Player interface {
	// Fleet begins a new game.
	Fleet(rules battleship.Rules, rng *rand.Rand) (battleship.Fleet, error)
	Shots(view battleship.View, rng *rand.Rand) ([]battleship.Square, error)
	// GameOver shows the end of a game. It returns what the player has noticed
	// in its opponent.
	GameOver(view battleship.View) table.Habits
}

// Side is a player with its random stream for one game.
type Side struct {
	Player
	Rand *rand.Rand
}

// PlayOut plays a game to its end, and returns the loser, with the error of a
// forfeit. Whoever shoots first also places first, so two bots that cannot
// place share the losses. Once firing has begun, a forfeit is a resignation.
func PlayOut(game *battleship.Game, sides [2]Side) (loser engine.Seat, forfeit error) {
	loser, forfeit = playUntilLoss(game, sides)
	if forfeit != nil {
		_ = game.Resign(loser) // refused before firing begins
	}
	for seat, side := range sides {
		if view := game.View(engine.Seat(seat)); side.Player != nil && view.Ready[seat] {
			view.Outcome = engine.WinFor(loser.Other()) // also after a forfeit in placing
			side.GameOver(view)
		}
	}
	return loser, forfeit
}

func playUntilLoss(game *battleship.Game, sides [2]Side) (engine.Seat, error) {
	start := game.Public()
	for _, seat := range [...]engine.Seat{start.Turn, start.Turn.Other()} {
		if start.Ready[seat] {
			continue
		}
		fleet, err := sides[seat].Fleet(start.Rules, sides[seat].Rand)
		if err == nil {
			err = cmp.Or(game.Arrange(seat, fleet), game.Confirm(seat))
		}
		if err != nil {
			return seat, err
		}
	}
	for game.Public().Firing() {
		seat := game.Public().Turn
		squares, err := sides[seat].Shots(game.View(seat), sides[seat].Rand)
		if err == nil {
			_, err = game.Fire(seat, squares...)
		}
		if err != nil {
			return seat, err
		}
	}
	winner, _ := game.Public().Outcome.Winner()
	return winner.Other(), nil
}

// SinkAlone returns the shots that a side needs to sink a fleet when nobody
// fires back, so that every salvo is a full one.
func SinkAlone(rules battleship.Rules, fleet battleship.Fleet, shooter Side) (int, error) {
	game, err := battleship.NewSolo(rules, fleet)
	if err != nil {
		return 0, err
	}
	_, err = PlayOut(game, [2]Side{shooter})
	shots, _ := game.Public().Tally(engine.One)
	return shots, err
}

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
