package record

import (
	"errors"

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
	summary := Summary{Header: r.Header}
	switch {
	case r.Battleship != nil:
		game, err := r.Battleship.Replay()
		if err != nil {
			return Summary{}, err
		}
		public := game.Public()
		summary.Game, summary.Outcome, summary.Rules, summary.Fleets = BattleshipGame, public.Outcome, public.Rules, public.Revealed
		for _, seat := range engine.Seats() {
			summary.Shots[seat], summary.Hits[seat] = public.Tally(seat)
		}
	case r.War != nil:
		game, err := r.War.Replay()
		if err != nil {
			return Summary{}, err
		}
		summary.Game, summary.Outcome, summary.Rounds = WarGame, game.Outcome(), game.Story().Rounds
	default:
		return Summary{}, errors.New("it holds no game")
	}
	return summary, nil
}
