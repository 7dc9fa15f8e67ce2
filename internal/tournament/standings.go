package tournament

import (
	"cmp"
	"math"
	"slices"
)

// Standing is a player's place. A walkover counts as played, and a bye does not.
type Standing struct {
	Seed      Seed   `json:"seed"`
	Name      string `json:"name"`
	Rank      int    `json:"rank"`
	Played    int    `json:"played"`
	Wins      int    `json:"wins"`
	Withdrawn bool   `json:"withdrawn"`
	// Tiebreak is what puts them above the next in a league, who has as many wins, or "".
	Tiebreak string `json:"tiebreak,omitempty"`

	reached      int // the round of a cup that they have gone on to
	winsOverTied int
	shots, sunk  int // in the wins that sank a fleet
}

func (s Standing) shotsForEachWin() float64 {
	if s.sunk == 0 {
		return math.Inf(1)
	}
	return float64(s.shots) / float64(s.sunk)
}

// Standings ranks the players. In a cup, those who have come as far share a rank.
// In a league the seeds settle a tie that nothing else does, and the withdrawn come last.
func (t Tournament) Standings() []Standing {
	bySeed, matches := make([]Standing, len(t.Players)), t.Matches()
	for seed, player := range t.Players {
		bySeed[seed] = Standing{Seed: Seed(seed), Name: player.Name, Withdrawn: player.Withdrawn}
	}
	for _, m := range matches {
		winner := &bySeed[m.Winner]
		winner.reached = m.Round
		if m.Decided && m.Paired() {
			bySeed[m.Seeds[0]].Played++
			bySeed[m.Seeds[1]].Played++
			winner.Wins, winner.shots, winner.sunk = winner.Wins+1, winner.shots+m.Shots, winner.sunk+min(m.Shots, 1)
		}
	}
	for _, m := range matches {
		if a, b := bySeed[m.Seeds[0]], bySeed[m.Seeds[1]]; a.Wins == b.Wins && a.Withdrawn == b.Withdrawn {
			bySeed[m.Winner].winsOverTied++
		}
	}
	standings := bySeed[1:]
	slices.SortStableFunc(standings, t.compare)
	for i := range standings {
		standings[i].Rank = i + 1
		if t.Format == Cup && i > 0 && standings[i].reached == standings[i-1].reached {
			standings[i].Rank = standings[i-1].Rank
		}
		if t.Format == League && i > 0 {
			standings[i-1].Tiebreak = tiebreak(standings[i-1], standings[i])
		}
	}
	return standings
}

func tiebreak(above, below Standing) string {
	switch {
	case above.Wins == 0 || above.Wins != below.Wins || above.Withdrawn != below.Withdrawn:
		return ""
	case above.winsOverTied != below.winsOverTied:
		return "games between those tied"
	case above.shotsForEachWin() != below.shotsForEachWin():
		return "shots for each win"
	default:
		return "the ladder at the start"
	}
}

func (t Tournament) compare(a, b Standing) int {
	switch {
	case t.Format == Cup:
		return b.reached - a.reached
	case a.Withdrawn == b.Withdrawn:
		return cmp.Or(b.Wins-a.Wins, b.winsOverTied-a.winsOverTied, cmp.Compare(a.shotsForEachWin(), b.shotsForEachWin()))
	case a.Withdrawn:
		return 1
	default:
		return -1
	}
}

// Leader returns who is ahead of all the rest, and so the winner of a finished
// tournament. That is never somebody who has withdrawn or has won nothing, and nobody leads a cup.
func (t Tournament) Leader() Seed {
	top := t.Standings()
	level := t.compare(top[0], top[1]) == 0 && (t.Format == Cup || !t.Finished) // seeds settle only a league's end
	if t.Cancelled || top[0].Withdrawn || top[0].Wins == 0 || level || t.Format == Cup && !t.Finished {
		return 0
	}
	return top[0].Seed
}

// Winner returns the leader of a finished tournament.
func (t Tournament) Winner() Seed {
	if !t.Finished {
		return 0
	}
	return t.Leader()
}
