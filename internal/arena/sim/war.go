package sim

import (
	"context"

	"example.com/warroom/engine"
	"example.com/warroom/engine/war"
)

// WarResults sums up games of War.
type WarResults struct {
	Rounds Tally
	Wars   int64
	Wins   [2]int64
	Draws  int64
}

// War plays games of War on all cores.
func War(ctx context.Context, run Run, rules war.Rules) WarResults {
	var total WarResults
	for _, part := range PlayInParallel(ctx, run, allCores(), func(r *WarResults, _ int64, seed engine.Seed) { r.play(rules, seed) }) {
		total.Rounds.merge(part.Rounds)
		total.Wars += part.Wars
		total.Wins = [2]int64{total.Wins[0] + part.Wins[0], total.Wins[1] + part.Wins[1]}
		total.Draws += part.Draws
	}
	return total
}

func (r *WarResults) play(rules war.Rules, seed engine.Seed) {
	rng, deck := seed.Rand(), war.NewDeck()
	deck.Shuffle(rng)
	game := war.New(rules, deck.Deal())
	game.Finish(rng)

	r.Rounds.Add(game.Story().Rounds, 1)
	r.Wars += int64(game.Story().Wars)
	if winner, ok := game.Outcome().Winner(); ok {
		r.Wins[winner]++
	} else {
		r.Draws++
	}
}
