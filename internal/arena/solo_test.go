package arena

import (
	"math"
	"os"
	"reflect"
	"runtime"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/arena/sim"
)

// soloTrial is a level and the fleets that it fires at, under the classic rules.
type soloTrial struct {
	Shooter ai.Level
	Fleets  sim.Fleets
	Learn   bool
}

var hardTrial = soloTrial{Shooter: ai.Hard}

func solo(t testing.TB, run sim.Run, trial soloTrial) sim.Tally {
	t.Helper()
	a := Arena{Players: []Player{level(trial.Shooter)}, Rules: battleship.Classic(), Learn: trial.Learn}
	shots, _, err := a.Solo(t.Context(), run, trial.Fleets)
	if err != nil {
		t.Fatal(err)
	}
	return shots
}

// sigmas is how many standard errors a figure may be from its reference.
const sigmas = 3.5

// sampleSize returns small, or full if WARROOM_FULL_TESTS is set.
func sampleSize(small, full int) int {
	if os.Getenv("WARROOM_FULL_TESTS") != "" {
		return full
	}
	return small
}

func TestShootersNeedTheShotsThatTheyShould(t *testing.T) {
	for _, c := range []struct {
		trial       soloTrial
		small, full int // games
		from, to    float64
	}{
		{soloTrial{Shooter: ai.Random}, 300, 3000, 95.39, 95.39},
		{soloTrial{Shooter: ai.Easy}, 300, 3000, 60, 68},
		{soloTrial{Shooter: ai.Normal}, 300, 3000, 50, 55},
		{soloTrial{Shooter: ai.Density}, 600, 8000, 44.67, 44.67},
		{soloTrial{Shooter: ai.Density, Fleets: sim.Hard}, 600, 8000, 47, 49},
		{soloTrial{Shooter: ai.Density, Fleets: sim.Rim}, 100, 1000, 50, 52},
		{soloTrial{Shooter: ai.Hard}, 80, 1500, 43.5, 44},
		{soloTrial{Shooter: ai.Hard, Fleets: sim.Rim, Learn: true}, 30, 200, 17, 30},
		{soloTrial{Shooter: ai.Density, Fleets: sim.People}, 200, 2000, 45.5, 47},
		{soloTrial{Shooter: ai.Master, Fleets: sim.Rim}, 10, 40, 17, 30},
	} {
		got := solo(t, sim.Run{Games: int64(sampleSize(c.small, c.full)), Seed: 2}, c.trial).Figures()
		if got.Mean < c.from-sigmas*got.StdErr || got.Mean > c.to+sigmas*got.StdErr {
			t.Errorf("%+v: %.2f ± %.2f shots, want %v to %v", c.trial, got.Mean, got.StdErr, c.from, c.to)
		}
	}
}

// The daily sea and seeded games rely on these shots staying as they are.
func TestHardsFirstGamesNeverChange(t *testing.T) {
	got := solo(t, sim.Run{Games: 30, Seed: 5}, hardTrial).Figures()
	if math.Round(30*got.Mean) != 1322 || math.Abs(got.StdErr-1.347568) > 1e-6 {
		t.Errorf("%+v", got)
	}
}

func TestASoloGivesTheSameResultsOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	run := sim.Run{Games: int64(sampleSize(12, 40)), Seed: 3}
	shots := solo(t, run, hardTrial)
	runtime.GOMAXPROCS(5)
	if !reflect.DeepEqual(shots, solo(t, run, hardTrial)) {
		t.Error("the results differ")
	}
}

// BenchmarkLearningCost plays the same uniform fleets with and without
// learning. One iteration is one run of 200 games each way.
func BenchmarkLearningCost(b *testing.B) {
	var sum, squares float64
	for seed := engine.Seed(0); b.Loop(); seed++ {
		run := sim.Run{Games: 200, Seed: seed}
		cost := solo(b, run, soloTrial{Shooter: ai.Hard, Learn: true}).Figures().Mean -
			solo(b, run, hardTrial).Figures().Mean
		sum, squares = sum+cost, squares+cost*cost
	}
	runs := float64(b.N)
	b.ReportMetric(sum/runs, "extra-shots")
	b.ReportMetric(math.Sqrt(squares/runs-sum*sum/runs/runs)/math.Sqrt(runs), "stderr")
}
