package club

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/tournament"
)

// waysToLose are those by which a game between members can end against its first player.
var waysToLose = map[string]func(c *testClub, loser, winner *Member, id membership.GameNumber, fired [2]int){
	"sunk": func(c *testClub, loser, winner *Member, id membership.GameNumber, fired [2]int) {
		c.sitAnd(winner, id, false, hits...)
		c.sitAnd(loser, id, false, openWater()[fired[0]:]...)
	},
	"resigning": func(c *testClub, loser, _ *Member, id membership.GameNumber, _ [2]int) { c.resign(loser, id) },
	"time": func(c *testClub, _, winner *Member, id membership.GameNumber, fired [2]int) {
		c.sitAnd(winner, id, false, openWater()[fired[1]:max(fired[0]+1, fired[1])]...) // so that it waits for the loser
		c.runFor(patience)
	},
	"withdrawing": func(c *testClub, loser, _ *Member, _ membership.GameNumber, _ [2]int) { check(c.t, loser.Withdraw()) },
	"removal": func(c *testClub, _, _ *Member, _ membership.GameNumber, _ [2]int) {
		check(c.t, c.Remove("Ann", false))
		c.Sweep()
	},
}

func openWater() (water []battleship.Square) {
	for square := range battleship.Square(battleship.Squares) {
		if !slices.Contains(hits, square) {
			water = append(water, square)
		}
	}
	return water
}

func TestNoWayOfLeavingMakesALossCostLess(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, way := range slices.Sorted(maps.Keys(waysToLose)) {
		// The shots of the loser and of the winner: the first, one far ahead, and any.
		for i, fired := range [][2]int{{1, 0}, {1, 0}, {40, 0}, {1 + random.IntN(20), random.IntN(20)}, {1 + random.IntN(20), random.IntN(20)}} {
			c := newClub(t)
			ann, bob := c.join("Ann"), c.join("Bob")
			var id membership.GameNumber
			if c.Sweep(); i%2 == 0 || way == "withdrawing" {
				check(t, c.StartTournament("Spring", tournament.Cup, classic))
				id = c.hideAll(ann, bob)
			} else {
				id = c.battle(ann, bob)
			}
			c.sitAnd(ann, id, false, openWater()[:fired[0]]...)
			c.sitAnd(bob, id, false, openWater()[:fired[1]]...)
			waysToLose[way](c, ann, bob, id, fired)
			stakes := must(bob.Stakes(id))
			same(t, fmt.Sprint(way, fired, stakes.Unrated), fmt.Sprintf("%.0f", stakes.After), "[1338 1662]")
			c.awaitNoTables()
		}
	}
}

func TestWhenAGameIsEndedDoesNotChooseWhetherItCounts(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	var games []membership.GameNumber
	for range mostRatedInADay + 2 {
		games = append(games, c.battle(ann, bob, misses[0]))
	}
	for _, i := range []int{4, 2, 1, 3, 0} {
		same(t, fmt.Sprint("game ", i, " beforehand"), must(bob.Stakes(games[i])).Unrated == "", i < mostRatedInADay)
		c.resign(bob, games[i])
		same(t, fmt.Sprint("game ", i), must(bob.Stakes(games[i])).Rated, i < mostRatedInADay)
		c.clock = c.clock.Add(day * time.Duration(i%2))
	}
}
