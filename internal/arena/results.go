package arena

import (
	"math"

	"example.com/warroom/engine"
)

// Results sums up an arena's games. The order in which they ended changes nothing.
type Results struct {
	Players []Standing // in the arena's order
	Pairs   []Pair
}

// Standing is how one player did.
type Standing struct {
	Name        string
	Games, Wins int64
	Forfeits    Forfeits
}

// Pair is how two players did against each other.
type Pair struct {
	Players [2]int // by index
	Wins    [2]int64
}

// Games returns how many games the pair played.
func (p Pair) Games() int64 { return p.Wins[engine.One] + p.Wins[engine.Two] }

// Games returns how many games were played in all.
func (r Results) Games() int64 {
	var games int64
	for _, pair := range r.Pairs {
		games += pair.Games()
	}
	return games
}

// WinRate returns the share of games won and its margin, which covers the 95%
// Wilson interval. Unlike the standard error, that is not 0 after a clean sweep.
func (s Standing) WinRate() (rate, margin float64) {
	if s.Games == 0 {
		return 0, 1
	}
	const z = 1.96
	games := float64(s.Games)
	rate = float64(s.Wins) / games
	centre := (float64(s.Wins) + z*z/2) / (games + z*z)
	half := z * math.Sqrt(games*rate*(1-rate)+z*z/4) / (games + z*z)
	return rate, math.Abs(centre-rate) + half
}

func (a Arena) newResults() Results {
	var results Results
	for _, player := range a.Players {
		results.Players = append(results.Players, Standing{Name: player.Name})
	}
	for _, pair := range a.Pairs() {
		results.Pairs = append(results.Pairs, Pair{Players: pair})
	}
	return results
}

func (r *Results) add(game duel) {
	pair := &r.Pairs[game.pair]
	pair.Wins[game.loser.Other()]++
	winner, loser := &r.Players[pair.Players[game.loser.Other()]], &r.Players[pair.Players[game.loser]]
	winner.Games++
	winner.Wins++
	loser.Games++
	if game.forfeit != nil {
		loser.Forfeits.add(game.number, *game.forfeit)
	}
}
