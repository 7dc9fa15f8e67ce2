package war

// firstRepeat returns the round after which a game without shuffling first
// repeats an earlier position, or 0 if it ends instead. Such a game is fixed
// by its deal, so Brent's method finds the round exactly, ahead of play,
// without remembering positions.
func firstRepeat(start Game) int {
	start.rules.Rounds = 0 // a limit could stop the search, which runs past the repeat

	mark, runner := start, start
	period := 0
	for reach := 1; ; {
		runner.play(nil, nil)
		period++
		if runner.outcome.Over() {
			return 0
		}
		if runner.sameRanks(&mark) {
			break
		}
		if period == reach {
			mark, period, reach = runner, 0, 2*reach
		}
	}

	// Two games one period apart first agree where the loop closes.
	behind, ahead := start, start
	for range period {
		ahead.play(nil, nil)
	}
	for !ahead.sameRanks(&behind) {
		behind.play(nil, nil)
		ahead.play(nil, nil)
	}
	return ahead.story.Rounds
}

func (g *Game) sameRanks(other *Game) bool {
	return g.piles[0].sameRanks(&other.piles[0]) && g.piles[1].sameRanks(&other.piles[1])
}
