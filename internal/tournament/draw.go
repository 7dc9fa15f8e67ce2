// Package tournament works out the matches and the standings of a league or a
// cup from its players and its results. It keeps nothing.
package tournament

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
)

// Format is the kind of a tournament.
type Format string

// The formats.
const (
	League Format = "league" // everybody plays everybody
	Cup    Format = "cup"    // a loser is out
)

// Check says why a format cannot have some number of players.
func (f Format) Check(players int) error {
	limits := map[Format][2]int{League: {3, 20}, Cup: {2, 256}}[f]
	if players < limits[0] || players > limits[1] {
		return fmt.Errorf("a %s has %d to %d players, not %d", f, limits[0], limits[1], players)
	}
	return nil
}

// Seed numbers the players from 1, the best first. Zero is nobody.
type Seed int

// Pair is two players, the better seed first. They meet at most once.
type Pair [2]Seed

// PairOf returns the pair of two players.
func PairOf(a, b Seed) Pair { return Pair{min(a, b), max(a, b)} }

// Player is one of a tournament's players.
type Player struct {
	Name      string
	Withdrawn bool
}

// Result is how far a match has come.
type Result struct {
	Game    int64 // zero if it has none
	Fought  bool  // the game has a battle to watch or, once it is decided, to replay
	Decided bool
	Winner  Seed
	Shots   int    // the winner's, if they sank the fleet
	Forfeit string // what the loser did, such as "ran out of time", if they left a battle unfinished without resigning
}

// ByAbsence reports whether the match has a winner only because the loser stayed away.
func (r Result) ByAbsence() bool { return r.Winner != 0 && (!r.Fought || r.Forfeit != "") }

// Match is a place in the draw.
type Match struct {
	Round int
	Seeds [2]Seed // with a zero for a bye, or for a player who is not known yet
	Result
}

// Paired reports whether the match has two players.
func (m Match) Paired() bool { return !m.Has(0) }

// Has reports whether a player is in the match.
func (m Match) Has(player Seed) bool { return slices.Contains(m.Seeds[:], player) }

// ID numbers a club's tournaments from 1.
type ID int64

// Title names a tournament. With no ID it stands for the latest of that name, and with no name either for the latest.
type Title struct {
	ID   ID
	Name string
}

// Tournament is all that a draw and its standings follow from.
type Tournament struct {
	Title
	Format              Format
	Finished, Cancelled bool            // a cancelled one is finished too
	Players             []Player        // by seed, after an empty one for nobody
	Results             map[Pair]Result // of the matches that have opened
}

// Size returns the number of players.
func (t Tournament) Size() int { return len(t.Players) - 1 }

// Matches returns the whole draw, round by round. A cup's rounds are in the order of its bracket.
func (t Tournament) Matches() []Match {
	if t.Format == Cup {
		return t.bracket()
	}
	// This is the circle method. The last of an even number of players stands in the middle.
	var matches []Match
	rounds := Seed((t.Size() - 1) | 1)
	for high := Seed(1); int(high) < t.Size(); high++ {
		for low := high + 1; int(low) <= t.Size(); low++ {
			round := (high + low) % rounds
			if low > rounds {
				round = 2 * high % rounds
			}
			matches = append(matches, Match{int(round) + 1, Pair{high, low}, t.Results[Pair{high, low}]})
		}
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(a.Round, b.Round) })
	return matches
}

// bracket keeps the best seeds apart for as long as it can, and gives them the byes.
func (t Tournament) bracket() (matches []Match) {
	field := []Seed{1}
	for len(field) < t.Size() {
		var doubled []Seed
		for _, seed := range field {
			doubled = append(doubled, seed, Seed(2*len(field)+1)-seed)
		}
		field = doubled
	}
	for round := 1; len(field) > 1; round++ {
		var winners []Seed
		for two := range slices.Chunk(field, 2) {
			match := Match{round, [2]Seed(two), t.Results[PairOf(two[0], two[1])]}
			if int(two[1]) > t.Size() {
				match.Seeds[1], match.Decided, match.Winner = 0, true, two[0]
			}
			matches, winners = append(matches, match), append(winners, match.Winner)
		}
		field = winners
	}
	return matches
}

// RoundName returns what a round of a cup is called.
func (t Tournament) RoundName(round int) string {
	last := []string{"Final", "Semi-final", "Quarter-final"}
	if toGo := bits.Len(uint(t.Size()-1)) - round; toGo < len(last) {
		return last[toGo]
	}
	return fmt.Sprint("Round ", round)
}

// Walkover returns who wins a match that is not played out because one or both have failed to do their part.
func (t Tournament) Walkover(pair Pair, failed [2]bool) Seed {
	switch {
	case !failed[1]:
		return pair[1]
	case !failed[0] || t.Format == Cup:
		return pair[0]
	default:
		return 0
	}
}

// StillIn reports whether a player has a match to come.
func (t Tournament) StillIn(player Seed) bool {
	toCome := func(m Match) bool { return m.Has(player) && !m.Decided }
	return player != 0 && !t.Finished && !t.Players[player].Withdrawn && slices.ContainsFunc(t.Matches(), toCome)
}
