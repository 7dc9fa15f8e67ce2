package ai

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

// randomRules draws valid rules. Tight ones have a small sea on which ships may
// not touch, and take ships until twenty more have been refused.
func randomRules(rng *rand.Rand, tight bool) battleship.Rules {
	rules := battleship.Rules{Name: "custom", Size: 6 + rng.IntN(5), MayTouch: rng.IntN(2) == 0, Salvo: rng.IntN(2) == 0, Streak: rng.IntN(2) == 0}
	tries := 1 + rng.IntN(14)
	if tight {
		rules.Size, rules.MayTouch, tries = 6+rng.IntN(2), false, 30
	}
	var sizes []int
	for range tries {
		next, size := rules, 1+rng.IntN(grid.MaxLength)
		next.Fleet, _ = battleship.ParseFleet(strings.Trim(fmt.Sprint(append(sizes, size)), "[]"))
		if next.Validate() == nil {
			rules, sizes = next, append(sizes, size)
		}
	}
	return rules
}

func TestEveryLevelPlaysAnyHouseRulesToTheEnd(t *testing.T) {
	var habits Habits // carried from one size of sea to the next
	for seed := range engine.Seed(50) {
		rng := seed.Rand()
		rules := randomRules(rng, seed/6%2 == 0)
		before := habits
		habits = habits.Learn(rules, RimFleet(rules, rng))
		players := [2]Player{{Level: levels[seed%6], Habits: habits}, {Level: levels[seed/6%6]}}
		fleets := [2]battleship.Fleet{players[0].Fleet(rules, rng), players[1].Fleet(rules, rng)}
		if habits == before || !duel(t, rules, players, fleets, seed, nil).Outcome.Over() {
			t.Errorf("%+v: a fleet was not learnt, or the game is not over", rules)
		}
	}
}

func TestTheRimIsThatOfTheSea(t *testing.T) {
	rules, rng := battleship.Presets()[4], engine.Seed(1).Rand()
	var habits Habits
	for range 20 {
		fleet := RimFleet(rules, rng)
		habits = habits.Learn(rules, fleet)
		for _, ship := range fleet {
			for _, square := range ship.Squares() {
				if square.Row()%6 != 0 && square.Col()%6 != 0 {
					t.Fatalf("%v is off the rim", ship)
				}
			}
		}
	}
	lastRow := func(side int) float64 {
		rules.Size = side
		return expected(habits, rules).weight(grid.Find(3, int(battleship.At(side-1, 2)), false), grid.Set{})
	}
	if lastRow(7) < 2 || lastRow(10) < 2 {
		t.Errorf("the last row weighs %.2f, and %.2f on a full sea", lastRow(7), lastRow(10))
	}
}

// The chances of all squares add up to the squares of ships not yet hit.
func TestAReviewAccountsForEveryShipUnderAnyRules(t *testing.T) {
	for seed := range engine.Seed(80) {
		rules := randomRules(seed.Rand(), seed%4 != 0)
		want, got := 0.0, 0.0
		for _, class := range rules.Fleet {
			want += float64(class.Size)
		}
		for square, chance := range Study(rules, battleship.Sea{}, "").Chances {
			if grid.SeaOf(rules.Side()).Squares.Has(square) {
				got += chance
			}
		}
		if math.Abs(got-want) > 1e-6 {
			t.Errorf("%+v: the chances add up to %.2f, want %.0f", rules, got, want)
		}
	}
}

// BenchmarkSlowestUnderHouseRules reports the longest that Hard took to lay a
// fleet and to move, with new rules for each game.
func BenchmarkSlowestUnderHouseRules(b *testing.B) {
	for name, tight := range map[string]bool{"random": false, "tight": true} {
		b.Run(name, func(b *testing.B) {
			var slowestFleet, slowestMove time.Duration
			var worst battleship.Rules
			for seed := engine.Seed(0); b.Loop(); seed++ {
				rng, hard := seed.Rand(), Player{Level: Hard}
				rules, start := randomRules(rng, tight), time.Now()
				fleet := hard.Fleet(rules, rng)
				slowestFleet = max(slowestFleet, time.Since(start))
				game, err := battleship.NewSolo(rules, fleet)
				for err == nil && game.Public().Firing() {
					start = time.Now()
					shots := hard.Shots(game.View(engine.One), rng)
					if took := time.Since(start); took > slowestMove {
						slowestMove, worst = took, rules
					}
					_, err = game.Fire(engine.One, shots...)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			b.Logf("slowest move under %+v", worst)
			b.ReportMetric(slowestFleet.Seconds()*1000, "fleet-ms")
			b.ReportMetric(slowestMove.Seconds()*1000, "move-ms")
		})
	}
}
