package arena

import (
	"cmp"
	"fmt"
	"hash/crc64"
	"math"
	"regexp"
	"slices"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/internal/arena/bot"
)

// Results sums up an arena's games. The order in which they ended changes nothing.
type Results struct {
	Players []Standing // in the arena's order
	Pairs   []Pair
}

// Standing is how one player did. Games against a benched player count only for that player.
type Standing struct {
	Player
	Games, Wins int64
	Forfeits    Forfeits
	Benched     *bot.Forfeit // the reason, or nil
	FirstLoss   int64        // the number of that game, or 0
	Slowest     time.Duration

	sunk, shots int64 // fleets that it sank, and the shots that those took
}

// Pair is how two players did against each other.
type Pair struct {
	Players [2]int // by index
	Games   int64
	Wins    [2]int64

	distinct map[uint64]bool // checksums of the games, until there are more than fewGames
}

// fewGames is the most different games that a pair can be said to repeat.
const fewGames = 10

// Repeats returns how many different games the pair has played, if it only repeats
// a few. Otherwise it returns 0.
func (p Pair) Repeats() int {
	if different := len(p.distinct); different <= fewGames && p.Games >= 2*int64(different) {
		return different
	}
	return 0
}

// Games returns how many games were played.
func (r Results) Games() (games int64) {
	for _, pair := range r.Pairs {
		games += pair.Games
	}
	return games
}

// MeanShotsToWin returns the mean of the shots in which the player sank a fleet, if it ever did.
func (s Standing) MeanShotsToWin() (mean float64, ok bool) {
	return float64(s.shots) / float64(max(s.sunk, 1)), s.sunk > 0
}

// WinRate returns a player's share of wins and its margin for chance. A game that
// is repeated counts once for the margin.
func (r Results) WinRate(player int) (rate, margin float64) {
	standing := r.Players[player]
	var different float64
	for i, pair := range r.Pairs {
		if slices.Contains(pair.Players[:], player) && !r.hasBenched(i) {
			different += cmp.Or(float64(pair.Repeats()), float64(pair.Games))
		}
	}
	rate = float64(standing.Wins) / float64(max(standing.Games, 1))
	return rate, wilsonMargin(rate, different)
}

func (r *Results) hasBenched(pair int) bool {
	players := r.Pairs[pair].Players
	return r.Players[players[0]].Benched != nil || r.Players[players[1]].Benched != nil
}

// wilsonMargin covers the 95% Wilson interval. Unlike the standard error, that is
// not 0 after a clean sweep.
func wilsonMargin(rate, games float64) float64 {
	const z = 1.96
	if games == 0 {
		return 1
	}
	centre := (rate*games + z*z/2) / (games + z*z)
	half := z * math.Sqrt(games*rate*(1-rate)+z*z/4) / (games + z*z)
	return math.Abs(centre-rate) + half
}

// Ranks returns each player's rank, from 1. A player shares the rank of the best
// one of a group if their margins overlap. The benched share the last.
func (r Results) Ranks() []int {
	var order []int
	rates, margins := make([]float64, len(r.Players)), make([]float64, len(r.Players))
	for i, standing := range r.Players {
		if rates[i], margins[i] = r.WinRate(i); standing.Benched == nil {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(rates[b], rates[a]) })
	ranks, leader := slices.Repeat([]int{len(order) + 1}, len(r.Players)), 0
	for i, player := range order {
		if best := order[leader]; rates[best]-rates[player] > margins[best]+margins[player] {
			leader = i
		}
		ranks[player] = leader + 1
	}
	return ranks
}

func (a Arena) newResults() Results {
	var results Results
	for _, player := range a.Players {
		results.Players = append(results.Players, Standing{Player: player})
	}
	for _, pair := range a.Pairs() {
		results.Pairs = append(results.Pairs, Pair{Players: pair, distinct: map[uint64]bool{}})
	}
	return results
}

func (r *Results) add(game duel) {
	pair := &r.Pairs[game.pair]
	benched := r.hasBenched(game.pair)
	pair.Games++
	if !benched && len(pair.distinct) <= fewGames {
		pair.distinct[game.checksum()] = true
	}
	for _, seat := range engine.Seats() {
		player := &r.Players[pair.Players[seat]]
		if benched && (player.Benched == nil || seat != game.loser) {
			continue
		}
		player.Games++
		if seat == game.loser {
			player.FirstLoss = min(cmp.Or(player.FirstLoss, game.number), game.number)
			if game.forfeit != nil {
				player.Forfeits.add(game.number, *game.forfeit)
			}
			continue
		}
		player.Wins++
		pair.Wins[seat]++
		if game.forfeit == nil {
			player.sunk, player.shots = player.sunk+1, player.shots+int64(game.shots)
		}
	}
}

// checksum is the same for games with the same moves.
func (d duel) checksum() uint64 {
	moves := d.record.Battleship
	if moves == nil {
		return uint64(d.number)
	}
	return crc64.Checksum(fmt.Append(nil, moves.First, moves.Fleets, moves.Volleys), crc64.MakeTable(crc64.ISO))
}

// Forfeits is a bot's forfeits grouped by reason, in the order of their first games.
type Forfeits []ForfeitGroup

// ForfeitGroup is the forfeits that had one reason.
type ForfeitGroup struct {
	Count       int64 `json:"count"`
	Game        int64 `json:"game"` // the number of the first
	bot.Forfeit       // the first

	kind string
}

// particulars matches what differs between two cases of one mistake: quoted
// answers, squares and numbers. Without them there are few reasons, which
// bounds the memory that the groups take.
var particulars = regexp.MustCompile(`".*"|\w*\d\w*`)

// Count returns how many games were forfeited.
func (f Forfeits) Count() int64 {
	var count int64
	for _, group := range f {
		count += group.Count
	}
	return count
}

func (f *Forfeits) add(game int64, forfeit bot.Forfeit) {
	kind := particulars.ReplaceAllString(forfeit.Reason, "")
	i := slices.IndexFunc(*f, func(group ForfeitGroup) bool { return group.kind == kind })
	if i < 0 {
		i, *f = len(*f), append(*f, ForfeitGroup{kind: kind})
	}
	group := &(*f)[i]
	group.Count++
	if group.Count == 1 || game < group.Game {
		group.Game, group.Forfeit = game, forfeit
		slices.SortFunc(*f, func(a, b ForfeitGroup) int { return cmp.Compare(a.Game, b.Game) })
	}
}
