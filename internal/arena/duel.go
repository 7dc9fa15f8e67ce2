package arena

import (
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/bot"
	"example.com/warroom/internal/player"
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
	var sides [2]player.Side
	for seat, index := range pairs[pair] {
		var err error
		sides[seat], err = w.side(index, seed.Branch(seat))
		if err != nil {
			return duel{}, err
		}
		result.record.Players[seat] = w.arena.Players[index].inRecord()
	}
	game := battleship.New(w.arena.Rules, first)
	loser, err := player.PlayOut(game, sides)
	result.loser = loser
	result.forfeit, _ = asForfeit(err)
	if err != nil && result.forfeit == nil {
		return duel{}, err
	}
	if game.Public().Outcome.Over() {
		result.record.Played, result.record.Battleship = time.Now(), record.OfBattleship(game, first)
	}
	return result, nil
}
