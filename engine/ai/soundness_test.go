package ai

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

var fullMeasure = flag.Bool("full-measure", false, "judge every volley of the soundness test, as closely as Analyse does")

// sampleSize returns small, or full if WARROOM_FULL_TESTS is set.
func sampleSize(small, full int) int {
	if os.Getenv("WARROOM_FULL_TESTS") != "" {
		return full
	}
	return small
}

// mean gathers a mean and its standard error.
type mean struct{ count, sum, squares float64 }

func (m *mean) add(x float64)  { m.count, m.sum, m.squares = m.count+1, m.sum+x, m.squares+x*x }
func (m *mean) value() float64 { return m.sum / m.count }
func (m *mean) spread() float64 {
	return math.Sqrt((m.squares/m.count - m.value()*m.value()) / m.count)
}

func hiddenFleet(rules battleship.Rules, hiding Hiding, rng *rand.Rand) battleship.Fleet {
	switch hiding {
	case likeHard:
		return Player{Level: Hard}.Fleet(rules, rng)
	case likePeople:
		return weightedFleet(rules, hiding.odds(rules.Side()), byTrait{}, rng)
	default:
		return rules.Scatter(rng, nil)
	}
}

// scores gathers aim by the shot, and luck by the player and game.
type scores struct{ aim, luck mean }

// playAndJudge plays a level against itself and adds the results to each of
// totals. To be quick it judges a random part of the volleys from fewer draws,
// which adds noise but favours nobody.
func playAndJudge(t *testing.T, rules battleship.Rules, level Level, hiding Hiding, rng *rand.Rand, totals ...*scores) {
	t.Helper()
	games, oneIn, work := sampleSize(3, 20), 8, reviewWork/25
	if *fullMeasure {
		games, oneIn, work = 25, 1, reviewWork
	}
	assumptions, player := hiding.assumptions(rules.Side()), Player{Level: level}
	if hiding == likeHard {
		// The measure expects a shooter to know of this bias, and Hard has to learn it.
		for range 20 {
			player.Habits = player.Habits.Learn(rules, hiddenFleet(rules, hiding, rng))
		}
	}
	for range games {
		fleets := [2]battleship.Fleet{hiddenFleet(rules, hiding, rng), hiddenFleet(rules, hiding, rng)}
		game := duel(t, rules, [2]Player{player, player}, fleets, engine.Seed(rng.Uint32()), nil)
		var shots []Assessment
		luck := 0.0
		for sea, volley := range volleysWithSeas(game) {
			if rng.IntN(oneIn) == 0 {
				luck += float64(volley.Hits())
				shots = append(shots, newPosition(rules, sea, "", assumptions, work).Assess(volley.Squares())...)
			}
		}
		for _, shot := range shots {
			luck -= shot.Chance
		}
		for _, total := range totals {
			total.luck.add(luck * float64(oneIn) / 2)
			for _, shot := range shots {
				total.aim.add(shot.Aim)
			}
		}
	}
}

func TestAimRanksTheLevelsAndLuckAveragesZero(t *testing.T) {
	ranked, hidings := []Level{Random, Easy, Normal, Hard}, []Hiding{"", likeHard, likePeople}
	var allPresets [4][3]scores
	var all scores
	rng := engine.Seed(12).Rand()
	for _, rules := range battleship.Presets() {
		weaker := 0.0
		for l, level := range ranked {
			var allHidings scores
			for h, hiding := range hidings {
				var these scores
				playAndJudge(t, rules, level, hiding, rng, &these, &allHidings, &allPresets[l][h], &all)
				if level == Hard && these.aim.value() < 0.9 {
					t.Errorf("%s, %q fleets: hard aims at %.3f", rules.Name, hiding, these.aim.value())
				}
			}
			if allHidings.aim.value() <= weaker {
				t.Errorf("%s: %s aims no better than the level below it", rules.Name, level)
			}
			weaker = allHidings.aim.value()
			checkNoLuck(t, &allHidings, fmt.Sprintf("%s, %s", rules.Name, level))
		}
	}
	for l, level := range ranked {
		for h, hiding := range hidings {
			checkNoLuck(t, &allPresets[l][h], fmt.Sprintf("%s at %q fleets", level, hiding))
		}
	}
	if !*fullMeasure { // a bias that is too slight to show in any part of a small sample
		checkNoLuck(t, &all, "all games")
	}
}

func checkNoLuck(t *testing.T, s *scores, whose string) {
	t.Helper()
	t.Logf("%s: aim %.3f, luck %+.2f ± %.2f", whose, s.aim.value(), s.luck.value(), s.luck.spread())
	// Chance exceeds either bound in about one check of 2,000. The standard error of a few games is itself uncertain.
	sigmas := 3.5
	if s.luck.count < 50 {
		sigmas = 6
	}
	if math.Abs(s.luck.value()) > sigmas*s.luck.spread() {
		t.Errorf("%s: luck does not average zero", whose)
	}
}
