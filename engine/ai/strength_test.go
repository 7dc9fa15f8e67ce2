package ai

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

// hider draws the classic fleets of one opponent.
type hider func(*rand.Rand) battleship.Fleet

// fleetsWhere draws evenly among the classic fleets whose every ship passes a test.
func fleetsWhere(keep func(place) bool) hider {
	rules := battleship.Classic()
	return func(rng *rand.Rand) battleship.Fleet {
		for {
			var fleet battleship.Fleet
			for len(fleet) < len(rules.Fleet) {
				class := rules.Fleet[len(fleet)]
				spots := grid.Spots(class.Size)
				if spot := &spots[rng.IntN(len(spots))]; keep(place{grid.Side, spot}) {
					fleet = append(fleet, battleship.ShipOn(class, spot))
				}
			}
			if battleship.New(rules, engine.One).Arrange(engine.One, fleet) == nil {
				return fleet
			}
		}
	}
}

func onlyDestroyerOnRim(p place) bool {
	return p.spot.Length > 2 && p.depth() > 1 || p.spot.Length == 2 && p.depth() == 0
}

func apartFleet(rng *rand.Rand) battleship.Fleet {
	rules := battleship.Classic()
	rules.MayTouch = false
	return rules.Scatter(rng, nil)
}

func clusteredFleet(rng *rand.Rand) battleship.Fleet {
	for {
		fleet := battleship.Classic().Scatter(rng, nil)
		spots := spotsOf(fleet)
		var hulls grid.Set
		for _, spot := range spots {
			hulls = hulls.Or(spot.Hull)
		}
		if !slices.ContainsFunc(spots, func(spot *grid.Spot) bool { return !touches(spot, hulls) }) {
			return fleet
		}
	}
}

// oddHiders are ways of hiding that simulate does not offer. No style is
// written for the last four.
var oddHiders = []struct {
	name string
	draw hider
}{
	{"destroyer-on-rim", fleetsWhere(func(p place) bool { return p.spot.Length > 2 || p.depth() == 0 })},
	{"rest-inside", fleetsWhere(onlyDestroyerOnRim)},
	{"half", fleetsWhere(place.left)},
	{"inside", fleetsWhere(func(p place) bool { return p.depth() > 1 })},
	{"upright", fleetsWhere(func(p place) bool { return p.spot.Vertical })},
	{"apart", apartFleet},
	{"clustered", clusteredFleet},
	{"second-ring", fleetsWhere(func(p place) bool { return p.depth() == 2 })},
	{"even-lines", fleetsWhere(func(p place) bool { return p.line()%2 == 0 })},
	{"diagonal", fleetsWhere(func(p place) bool { return p.region()%4 == 0 })},
	{"ship-by-ship", fleetsWhere(func(p place) bool { return p.region() == 2*(p.spot.Length-1) })},
}

// soloShots returns the shots that a player needs for a fleet when nobody fires back.
func soloShots(t testing.TB, rules battleship.Rules, player Player, fleet battleship.Fleet, rng *rand.Rand) float64 {
	t.Helper()
	game, err := battleship.NewSolo(rules, fleet)
	for err == nil && game.Public().Firing() {
		_, err = game.Fire(engine.One, player.Shots(game.View(engine.One), rng)...)
	}
	if err != nil {
		t.Fatal(err)
	}
	shots, _ := game.Public().Tally(engine.One)
	return float64(shots)
}

// meanOfRun returns a level's mean shots in a run of games, learning as it goes.
func meanOfRun(t testing.TB, level Level, draw hider, games int, seed engine.Seed) float64 {
	t.Helper()
	var shots mean
	rules, player, fleets, rng := battleship.Classic(), Player{Level: level}, seed.Branch(0).Rand(), seed.Branch(1).Rand()
	for game := range games {
		fleet := draw(fleets)
		shots.add(soloShots(t, rules, player, fleet, rng))
		if game+1 < games {
			player.Habits = player.Habits.Learn(rules, fleet)
		}
	}
	return shots.value()
}

// reportedSeed starts the benchmarks of strength. Nothing was tuned on it.
const reportedSeed engine.Seed = 2027

func report(b *testing.B, m *mean, unit string) {
	b.Helper()
	b.ReportMetric(m.value(), unit)
	b.ReportMetric(m.spread(), "stderr")
}

func benchmarkRuns(b *testing.B, games int) {
	b.Helper()
	for _, hider := range oddHiders {
		for _, level := range []Level{Hard, Master} {
			b.Run(hider.name+"/"+string(level), func(b *testing.B) {
				var shots mean
				for run := 0; b.Loop(); run++ {
					shots.add(meanOfRun(b, level, hider.draw, games, reportedSeed.Branch(run)))
				}
				report(b, &shots, "shots")
			})
		}
	}
}

// BenchmarkFirstGame gives the mean shots at odd fleets, with nothing learnt.
func BenchmarkFirstGame(b *testing.B) { benchmarkRuns(b, 1) }

// BenchmarkRunsOf20 gives the mean shots at odd fleets. An iteration is 20 games with learning.
func BenchmarkRunsOf20(b *testing.B) { benchmarkRuns(b, 20) }

// BenchmarkMasterAgainstHard plays first games, with the first shot alternating.
func BenchmarkMasterAgainstHard(b *testing.B) {
	var wins mean
	rules := battleship.Classic()
	for game := 0; b.Loop(); game++ {
		seed, seat := reportedSeed.Branch(game), engine.Seats()[game%2]
		players, rng := [2]Player{{Level: Hard}, {Level: Hard}}, seed.Branch(0).Rand()
		players[seat].Level = Master
		fleets := [2]battleship.Fleet{players[0].Fleet(rules, rng), players[1].Fleet(rules, rng)}
		won := 0.0
		if winner, _ := duel(b, rules, players, fleets, seed, nil).Outcome.Winner(); winner == seat {
			won = 100
		}
		wins.add(won)
	}
	report(b, &wins, "%won")
}

// withOneMoved returns a classic fleet with one of its ships on a random spot.
func withOneMoved(fleet battleship.Fleet, rng *rand.Rand) battleship.Fleet {
	i, fleet := rng.IntN(len(fleet)), slices.Clone(fleet)
	for spots := grid.Spots(fleet[i].Size); ; {
		fleet[i] = battleship.ShipOn(fleet[i].Class, &spots[rng.IntN(len(spots))])
		if battleship.New(battleship.Classic(), engine.One).Arrange(engine.One, fleet) == nil {
			return fleet
		}
	}
}

// BenchmarkWorstFleet climbs towards the fleet that costs a level the most, by
// moving one ship at a time, and then measures that fleet afresh. An iteration
// is one climb.
func BenchmarkWorstFleet(b *testing.B) {
	const steps, gamesAStep, gamesAfresh = 150, 24, 400
	rules := battleship.Classic()
	for _, level := range []Level{Hard, Master} {
		cost := func(fleet battleship.Fleet, games int, seed engine.Seed) (shots mean) {
			for game := range games {
				shots.add(soloShots(b, rules, Player{Level: level}, fleet, seed.Branch(game).Rand()))
			}
			return shots
		}
		b.Run(string(level), func(b *testing.B) {
			for climb := 0; b.Loop(); climb++ {
				seed := reportedSeed.Branch(climb)
				rng := seed.Rand()
				worst, most := rules.Scatter(rng, nil), 0.0
				for range steps {
					fleet := withOneMoved(worst, rng)
					if shots := cost(fleet, gamesAStep, seed.Branch(0)); shots.value() > most {
						worst, most = fleet, shots.value()
					}
				}
				shots := cost(worst, gamesAfresh, seed.Branch(1))
				b.Logf("%.1f ± %.1f shots for %v", shots.value(), shots.spread(), worst)
			}
		})
	}
}
