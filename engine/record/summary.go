package record

import (
	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

// Summary is what lists, statistics and the computer's memory need of a record.
type Summary struct {
	Header
	Game    Game
	Outcome engine.Outcome

	// Of Battleship. Fleets are given only once the game is over.
	Rules       battleship.Rules
	Shots, Hits [2]int
	Fleets      [2]battleship.Fleet

	// Of War.
	Rounds int
}

// Summary replays the record and sums it up, or says why it is not legal.
func (r Record) Summary() (Summary, error) {
	summary := Summary{Header: r.Header, Game: r.Game()}
	switch summary.Game {
	case BattleshipGame:
		game, err := r.Battleship.Replay()
		if err != nil {
			return Summary{}, err
		}
		public := game.Public()
		summary.Outcome, summary.Rules, summary.Fleets = public.Outcome, public.Rules, public.Revealed
		for _, seat := range engine.Seats() {
			summary.Shots[seat], summary.Hits[seat] = public.Tally(seat)
		}
	case WarGame:
		game, err := r.War.Replay()
		if err != nil {
			return Summary{}, err
		}
		summary.Outcome, summary.Rounds = game.Outcome(), game.Story().Rounds
	default:
		return Summary{}, errNoGame
	}
	return summary, nil
}
