package arena

import (
	"fmt"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/arena/bot"
	"example.com/warroom/internal/play/player"
	"example.com/warroom/internal/words"
)

// duel is the result of one game of an arena.
type duel struct {
	number  int64
	pair    int
	loser   engine.Seat
	shots   int            // the winner's
	forfeit *bot.Forfeit   // the loser's, or nil
	record  record.Record  // holds no game if firing never began
	logs    []func() error // write a trial game's transcripts, if it turns out to count
}

// playAndCount plays a game and counts it, unless one of its players is benched.
func (w *worker) playAndCount(number int64) {
	pair, _ := w.pairAndRound(number)
	if w.results.hasBenched(pair) {
		return
	}
	if game, ok := w.play(number); ok {
		w.count(game)
	}
}

// play plays a game, or reports false if the contest has stopped.
func (w *worker) play(number int64) (duel, bool) {
	pair, round := w.pairAndRound(number)
	first, seed := engine.Seat(round%2), w.run.Seed.Branch(int(number))
	result := duel{number: number, pair: pair}
	var sides [2]player.Side
	for seat, index := range w.pairs[pair] {
		var err error
		sides[seat], err = w.side(index, w.Players[w.pairs[pair][1-seat]].Name, seed.Branch(seat))
		if !w.check(err) {
			return duel{}, false
		}
		result.record.Players[seat] = w.Players[index].inRecord()
	}
	game := battleship.New(w.Rules, first)
	loser, err := player.PlayOut(game, sides)
	result.loser = loser
	result.shots, _ = game.Public().Tally(loser.Other())
	if result.forfeit, _ = asForfeit(err); result.forfeit == nil && !w.check(err) {
		return duel{}, false
	}
	if game.Public().Outcome.Over() {
		result.record.Played, result.record.Battleship = time.Now(), record.OfBattleship(game, first)
		if result.forfeit != nil {
			result.record.Battleship.Forfeit = result.forfeit.Reason
		}
		for seat, side := range sides {
			level, ok := side.Player.(*player.Level)
			result.record.Battleship.Learned[seat] = ok && level.UsedHabits
		}
	}
	for seat, index := range w.pairs[pair] {
		w.logLater(index, result, engine.Seat(seat))
	}
	return result, true
}

// outcome says how the game ended.
func (d duel) outcome() string {
	names := d.record.Names()
	if d.forfeit != nil {
		return fmt.Sprintf("%s won, because %s forfeited.", names[d.loser.Other()], names[d.loser])
	}
	return fmt.Sprintf("%s won, in %s.", names[d.loser.Other()], words.Count(d.shots, "shot"))
}
