package sim

import (
	"context"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"runtime"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/war"
	"example.com/warroom/internal/play/player"
)

// sigmas is how many standard errors a figure may be from its reference.
const sigmas = 3.5

// sampleSize returns small, or full if WARROOM_FULL_TESTS is set.
func sampleSize(small, full int) int {
	if os.Getenv("WARROOM_FULL_TESTS") != "" {
		return full
	}
	return small
}

func TestFigures(t *testing.T) {
	var tally Tally
	for length := 1; length <= 100; length++ {
		tally.Add(length, 1)
	}
	got := tally.Figures()
	if got.Mean != 50.5 || got.Min != 1 || got.Median != 50 || got.P99 != 99 || got.Max != 100 || math.Abs(got.StdErr-2.9011) > 1e-4 {
		t.Errorf("%+v", got)
	}
}

func TestWarMatchesAnIndependentSimulator(t *testing.T) {
	const fullSize = 50_000
	games := float64(sampleSize(5000, fullSize))
	widen := math.Sqrt(fullSize / games) // as the sampling error does
	for _, c := range []struct {
		rules                   war.Rules
		mean, median, p99, wars float64
	}{
		{war.Standard(), 282.1, 213, 1118, 17.8},
		{war.Rules{FaceDown: 1, Short: war.LastCard, Pickup: war.Shuffled}, 469.0, 353, 1864, 29.5},
		{war.Rules{FaceDown: 3, Short: war.Forfeit, Pickup: war.Shuffled}, 235.8, 180, 924, 14.8},
		{war.Rules{FaceDown: 3, Short: war.LastCard, Pickup: war.InOrder}, 191.2, 147, 727, 14.4},
	} {
		results := War(t.Context(), Run{Games: int64(games), Seed: 1}, c.rules)
		got := results.Rounds.Figures()
		near := func(got, want, share float64) bool { return math.Abs(got-want) <= want*share*widen }
		if math.Abs(got.Mean-c.mean) > sigmas*got.StdErr || !near(float64(got.Median), c.median, 0.02) ||
			!near(float64(got.P99), c.p99, 0.035) || !near(float64(results.Wars)/games, c.wars, 0.015) ||
			math.Abs(float64(results.Wins[0]-results.Wins[1])) > sigmas*math.Sqrt(games) {
			t.Errorf("%+v: %+v, %d wars, wins %v", c.rules, got, results.Wars, results.Wins)
		}
	}
}

func TestASeedGivesTheSameResultsOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	run := Run{Games: int64(sampleSize(12, 40)), Seed: 3}
	rounds := War(t.Context(), run, war.Standard())
	runtime.GOMAXPROCS(5)
	if !reflect.DeepEqual(rounds, War(t.Context(), run, war.Standard())) {
		t.Error("the results differ")
	}
}

func TestAnInterruptedRunHoldsExactlyItsFirstGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var cut WarResults
	for _, part := range PlayInParallel(ctx, Run{Games: 1e9, Seed: 4}, 3, func(r *WarResults, _ int64, seed engine.Seed) {
		if r.play(war.Standard(), seed); r.Rounds.Games() == 50 {
			cancel()
		}
	}) {
		cut.Rounds.merge(part.Rounds)
	}
	cancel()
	if whole := War(t.Context(), Run{Games: cut.Rounds.Games(), Seed: 4}, war.Standard()); !reflect.DeepEqual(whole.Rounds, cut.Rounds) {
		t.Errorf("%+v, want %+v", cut.Rounds.Figures(), whole.Rounds.Figures())
	}
}

// BenchmarkWar compares the engine with the least code that plays default War.
func BenchmarkWar(b *testing.B) {
	var results WarResults
	for name, play := range map[string]func(engine.Seed){
		"engine": func(seed engine.Seed) { results.play(war.Standard(), seed) },
		"bare":   func(seed engine.Seed) { bareWar(seed.Rand()) },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for seed := engine.Seed(0); b.Loop(); seed++ {
				play(seed)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}

func bareWar(rng *rand.Rand) {
	var ring [2][64]uint8
	var head, tail [2]uint8
	var table [52]uint8
	give := func(seat, cards int) {
		for i := cards - 1; i >= 0; i-- {
			j := 0
			if i > 0 {
				j = rng.IntN(i + 1)
			}
			ring[seat][tail[seat]&63], table[j] = table[j], table[i]
			tail[seat]++
		}
	}
	for i := range table {
		table[i] = uint8(i / 4)
	}
	give(0, 52)
	copy(ring[1][:], ring[0][26:52])
	tail = [2]uint8{26, 26}
	for head[0] != tail[0] && head[1] != tail[1] {
		var up [2]uint8
		cards := 0
		for lay := uint8(1); up[0] == up[1]; lay = 4 {
			if head == tail {
				return
			}
			for seat := range 2 {
				for range min(lay, tail[seat]-head[seat]) {
					up[seat] = ring[seat][head[seat]&63]
					table[cards] = up[seat]
					head[seat]++
					cards++
				}
			}
		}
		if up[0] > up[1] {
			give(0, cards)
		} else {
			give(1, cards)
		}
	}
}

// BenchmarkHardGame and BenchmarkMasterGame give the CPU time of one game on one core.
func BenchmarkHardGame(b *testing.B)   { benchmarkGame(b, ai.Hard) }
func BenchmarkMasterGame(b *testing.B) { benchmarkGame(b, ai.Master) }

func benchmarkGame(b *testing.B, level ai.Level) {
	b.Helper()
	rules := battleship.Classic()
	for seed := engine.Seed(0); b.Loop(); seed++ {
		rng := seed.Rand()
		if _, err := ShotsToSink(rules, rules.Scatter(rng, nil), player.Side{Player: &player.Level{Player: ai.Player{Level: level}}, Rand: rng}); err != nil {
			b.Fatal(err)
		}
	}
}
