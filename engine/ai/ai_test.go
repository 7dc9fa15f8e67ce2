package ai

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

func Example() {
	rules, rng := battleship.Classic(), engine.Seed(1).Rand()
	players := [2]Player{{Level: Hard}, {Level: Random}}
	game := battleship.New(rules, engine.One)
	for _, seat := range engine.Seats() {
		if err := errors.Join(game.Arrange(seat, players[seat].Fleet(rules, rng)), game.Confirm(seat)); err != nil {
			fmt.Println(err)
		}
	}
	for game.Public().Firing() {
		seat := game.Public().Turn
		if _, err := game.Fire(seat, players[seat].Shots(game.View(seat), rng)...); err != nil {
			fmt.Println(err)
		}
	}
	winner, _ := game.Public().Outcome.Winner()
	fmt.Println(players[winner].Level, "wins")
	// Output: hard wins
}

var levels = []Level{Easy, Normal, Hard, Master, Random, Density}

// across lays the classic ships horizontally from the given heads.
func across(heads ...battleship.Square) battleship.Fleet {
	var fleet battleship.Fleet
	for i, head := range heads {
		fleet = append(fleet, battleship.Ship{Class: battleship.Classic().Fleet[i], Head: head})
	}
	return fleet
}

var spreadFleet = across(11, 35, 51, 76, 92)

// duel plays a game, calling watch before each of seat One's moves, and stops
// at any move that the engine refuses.
func duel(t testing.TB, rules battleship.Rules, players [2]Player, fleets [2]battleship.Fleet, seed engine.Seed, watch func(battleship.View, []battleship.Square)) battleship.Public {
	t.Helper()
	game := battleship.New(rules, engine.One)
	err := errors.Join(game.Arrange(engine.One, fleets[0]), game.Confirm(engine.One), game.Arrange(engine.Two, fleets[1]), game.Confirm(engine.Two))
	for rng := seed.Rand(); err == nil && game.Public().Firing(); {
		view := game.View(game.Public().Turn)
		shots := players[view.Seat].Shots(view, rng)
		if watch != nil && view.Seat == engine.One {
			watch(view, shots)
		}
		_, err = game.Fire(view.Seat, shots...)
	}
	if err != nil {
		t.Fatalf("%s, seed %d: %v", rules.Name, seed, err)
	}
	return game.Public()
}

// shotsFor returns the shots that a player needs for a classic fleet.
func shotsFor(t testing.TB, player Player, fleet battleship.Fleet, seed engine.Seed) int {
	shots, _ := duel(t, battleship.Classic(), [2]Player{player, {Level: Random}}, [2]battleship.Fleet{spreadFleet, fleet}, seed, nil).Tally(engine.One)
	return shots
}

func TestEveryLevelPlaysEveryRuleSetToTheEnd(t *testing.T) {
	games := engine.Seed(sampleSize(2*len(levels), 50))
	for _, rules := range battleship.Presets() {
		for seed := range games {
			players, rng := [2]Player{{Level: levels[seed%6]}, {Level: levels[seed/6%6]}}, seed.Rand()
			fleets := [2]battleship.Fleet{players[0].Fleet(rules, rng), players[1].Fleet(rules, rng)}
			if seed >= games/2 { // habits that are quite wrong must not lead to an illegal move
				players[0].Habits = Habits{}.Learn(rules, RimFleet(rules, rng)).Learn(rules, RimFleet(rules, rng))
			}
			if !duel(t, rules, players, fleets, seed, nil).Outcome.Over() {
				t.Errorf("%s, seed %d: not over", rules.Name, seed)
			}
		}
	}
}

func TestShipsSideBySideAreAllFinished(t *testing.T) {
	rules := battleship.Classic()
	for _, level := range []Level{Easy, Normal, Hard, Master} {
		for seed := range engine.Seed(sampleSize(8, 40)) {
			idle := 0
			duel(t, rules, [2]Player{{Level: level}, {Level: Random}}, [2]battleship.Fleet{spreadFleet, across(0, 10, 20, 30, 40)}, seed,
				func(view battleship.View, shots []battleship.Square) {
					// Hard and Master may probe a square or two along a line; nobody wanders off.
					hits := newKnowledge(rules, view.Seas[engine.Two]).hits
					if hits.Empty() || hits.Neighbours().Has(int(shots[0])) {
						idle = 0
					} else if idle++; level != Hard && level != Master || idle > 3 {
						t.Fatalf("%s, seed %d: left a wounded ship for %v", level, seed, shots[0])
					}
				})
		}
	}
}

func TestNormalContinuesALine(t *testing.T) {
	view := battleship.View{Public: battleship.Public{Rules: battleship.Classic()}}
	view.Seas[engine.Two].Marks[44], view.Seas[engine.Two].Marks[45] = battleship.Hit, battleship.Hit
	for seed := range engine.Seed(100) {
		if shot := (Player{Level: Normal}).Shots(view, seed.Rand())[0]; shot != 43 && shot != 46 {
			t.Fatalf("after E5 and E6 came %v", shot)
		}
	}
}

func TestMovesDoNotDependOnUnseenShips(t *testing.T) {
	for _, level := range levels {
		var games [2][]battleship.Shot
		for i, destroyer := range []battleship.Square{92, 8} {
			end := duel(t, battleship.Classic(), [2]Player{{Level: level}, {Level: Random}}, [2]battleship.Fleet{spreadFleet, across(11, 35, 51, 76, destroyer)}, 1, nil)
			for _, volley := range end.Volleys {
				games[i] = append(games[i], volley.Shots...)
			}
		}
		first := 0
		for games[0][first] == games[1][first] {
			first++
		}
		if games[0][first].Square != games[1][first].Square {
			t.Errorf("%s aimed differently at shot %d, before any result differed", level, first)
		}
	}
}

func TestHardsFleetsFavourNoSquareTooMuch(t *testing.T) {
	const fleets = 30_000
	var share ratings
	for rng, n := engine.Seed(1).Rand(), 0; n < fleets; n++ {
		for _, ship := range (Player{Level: Hard}).Fleet(battleship.Classic(), rng) {
			for _, square := range ship.Squares() {
				share[square] += 1.0 / fleets
			}
		}
	}
	least, most := slices.Min(share[:]), slices.Max(share[:])
	if t.Logf("from %.3f to %.3f", least, most); least < 0.05 || most > 0.35 {
		t.Error("out of bounds")
	}
}

func TestRimFleetsLieOnTheRim(t *testing.T) {
	for seed := range engine.Seed(500) {
		for _, ship := range RimFleet(battleship.Classic(), seed.Rand()) {
			if slices.ContainsFunc(ship.Squares(), func(s battleship.Square) bool { return !grid.SeaOf(grid.Side).Rim.Has(int(s)) }) {
				t.Fatalf("seed %d: %+v", seed, ship)
			}
		}
	}
}

func TestHabitsAreLearntAndUnlearnt(t *testing.T) {
	rules, apart, rng := battleship.Classic(), battleship.Classic(), engine.Seed(1).Rand()
	apart.MayTouch = false
	learn := func(h Habits, games int, draw func() battleship.Fleet) Habits {
		for range games {
			h = h.Learn(rules, draw())
		}
		return h
	}
	corner, wreck := grid.Find(3, 0, false), grid.Find(2, 10, false).Hull

	aloof := learn(Habits{}, 5, func() battleship.Fleet { return apart.Scatter(rng, nil) })
	if ratio := expected(aloof, rules).weight(corner, wreck) / expected(aloof, rules).weight(corner, grid.Set{}); ratio > 0.2 {
		t.Errorf("still expects ships to touch: %.2f", ratio)
	}
	stuck := learn(Habits{}, 3, func() battleship.Fleet { return spreadFleet })
	if shots := shotsFor(t, Player{Hard, stuck}, spreadFleet, 1); shots > 19 {
		t.Errorf("%d shots for a layout seen three times", shots)
	}
	reformed := learn(stuck, 6, func() battleship.Fleet { return rules.Scatter(rng, nil) })
	if weight := expected(reformed, rules).weight(corner, grid.Set{}); math.Abs(weight-1) > 0.2 {
		t.Errorf("weight %.2f after six scattered fleets", weight)
	}
}

// expected returns where Hard expects ships before its first shot.
func expected(h Habits, rules battleship.Rules) *spotOdds {
	return h.odds(hardLearner, rules, battleship.Sea{})
}

func TestAnEndgameIsCountedExactly(t *testing.T) {
	// A Destroyer in A1-A4. A2 first: if it misses, that is the only miss; if it
	// hits, A3 or A1 misses for one of the two layouts left.
	k := knowledge{open: grid.Where(func(row, col int) bool { return row == 0 && col < 4 }), afloat: byLength[int]{2: 1}, mayTouch: true}
	layouts, _ := k.allLayouts(new(spotOdds), 10, nil)
	if got := newEndgame(layouts, grid.Set{}, grid.Set{}).missesFrom(1); len(layouts) != 3 || got != 2*layouts[0].weight {
		t.Errorf("%d layouts, %d misses", len(layouts), got)
	}
}

// BenchmarkSlowestMove reports the longest that any move took. In a salvo a
// move is five shots.
func BenchmarkSlowestMove(b *testing.B) {
	for _, level := range []Level{Hard, Master} {
		for _, rules := range battleship.Presets() {
			b.Run(string(level)+"/"+rules.Name, func(b *testing.B) {
				var slowest time.Duration
				for seed := engine.Seed(0); b.Loop(); seed++ {
					rng := seed.Rand()
					fleets, last := [2]battleship.Fleet{rules.Scatter(rng, nil), rules.Scatter(rng, nil)}, time.Now()
					duel(b, rules, [2]Player{{Level: level}, {Level: Random}}, fleets, seed, func(battleship.View, []battleship.Square) {
						slowest, last = max(slowest, time.Since(last)), time.Now()
					})
				}
				b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			})
		}
	}
}
