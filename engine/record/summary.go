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
	Resigned    bool   // the loser resigned
	Tips        [2]int // used by each seat
	Daily       string // the date of a daily sea, or ""
	Practice    bool   // a daily sea that does not count for the streak

	// Of War.
	Rounds  int
	Watched bool // nobody turned the cards
}

// Summary replays the record and sums it up, or says why it is not legal.
func (r Record) Summary() (Summary, error) {
	summary := Summary{Header: r.Header, Game: r.Game()}
	switch summary.Game {
	case BattleshipGame:
		b := r.Battleship
		if err := b.checkTipsAndDaily(r.Players); err != nil {
			return Summary{}, err
		}
		game, err := b.Replay()
		if err != nil {
			return Summary{}, err
		}
		public := game.Public()
		summary.Outcome, summary.Rules, summary.Fleets = public.Outcome, public.Rules, public.Revealed
		summary.Resigned, summary.Tips, summary.Daily, summary.Practice = public.Resigned, b.Tips, b.Daily, b.Practice
		for _, seat := range engine.Seats() {
			summary.Shots[seat], summary.Hits[seat] = public.Tally(seat)
		}
	case WarGame:
		game, err := r.War.Replay()
		if err != nil {
			return Summary{}, err
		}
		summary.Outcome, summary.Rounds, summary.Watched = game.Outcome(), game.Story().Rounds, r.War.Hands == 0
	default:
		return Summary{}, errNoGame
	}
	return summary, nil
}
