package arena

import (
	"cmp"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/bot"
)

// duel is a finished game between two players.
type duel struct {
	number  int64 // from 1
	pair    int
	loser   engine.Seat
	forfeit *bot.Forfeit  // the loser's, or nil
	record  record.Record // holds no game if firing never began
}

// duel plays the game of the given number, which decides the pair and the
// first shot.
func (w *worker) duel(pairs [][2]int, number int64, seed engine.Seed) (duel, error) {
	round, pair := (number-1)/int64(len(pairs)), (number-1)%int64(len(pairs))
	first := engine.Seat(round % 2)
	result := duel{number: number, pair: int(pair)}
	var sides [2]side
	var err error
	for seat, index := range pairs[pair] {
		sides[seat], err = w.side(index, seed.Branch(seat))
		if err != nil {
			return duel{}, err
		}
		result.record.Players[seat] = sides[seat].player.inRecord()
	}
	game := battleship.New(w.arena.Rules, first)
	result.loser, err = playOut(game, sides)
	result.forfeit, _ = asForfeit(err)
	if err != nil && result.forfeit == nil {
		return duel{}, err
	}
	if game.Public().Firing() {
		err = game.Resign(result.loser)
		if err != nil {
			return duel{}, err
		}
	}
	for _, seat := range engine.Seats() {
		if view := game.View(seat); view.Ready[seat] {
			view.Outcome = engine.WinFor(result.loser.Other()) // also after a forfeit in placing
			sides[seat].gameOver(view)
		}
	}
	if game.Public().Outcome.Over() {
		result.record.Played, result.record.Battleship = time.Now(), record.OfBattleship(game, first)
	}
	return result, nil
}

// playOut plays a new game until a seat has lost or has failed to move, and
// returns that seat. Whoever shoots first also places first, so two bots that
// cannot place share the losses.
func playOut(game *battleship.Game, sides [2]side) (engine.Seat, error) {
	first := game.Public().Turn
	for _, seat := range [...]engine.Seat{first, first.Other()} {
		fleet, err := sides[seat].fleet()
		if err == nil {
			err = cmp.Or(game.Arrange(seat, fleet), game.Confirm(seat))
		}
		if err != nil {
			return seat, err
		}
	}
	for game.Public().Firing() {
		seat := game.Public().Turn
		if err := sides[seat].fire(game); err != nil {
			return seat, err
		}
	}
	winner, _ := game.Public().Outcome.Winner()
	return winner.Other(), nil
}
