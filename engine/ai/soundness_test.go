package ai

import (
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

var fullMeasure = flag.Bool("full-measure", false, "judge every volley of the soundness test, as closely as Analyse does")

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
		return redrawn(rules, hiding.habits(rules.Side()), rng)
	default:
		return rules.Scatter(rng, nil)
	}
}

// TestAimRanksTheLevelsAndLuckAveragesZero plays each level against itself,
// with fleets hidden in each way. To be quick it judges a random part of the
// volleys from fewer draws, which adds noise but favours nobody.
func TestAimRanksTheLevelsAndLuckAveragesZero(t *testing.T) {
	games, oneIn, work := 20, 8, studyWork/25 // for each level and hiding, so 240 games of a preset
	if *fullMeasure {
		games, oneIn, work = 25, 1, studyWork
	}
	ranked, hidings := []Level{Random, Easy, Normal, Hard}, []Hiding{"", likeHard, likePeople}
	var overall [4][3]mean
	rng := engine.Seed(12).Rand()
	for _, rules := range battleship.Presets() {
		var aim [4][3]mean
		var aimOf, luckOf, mistakesOf [4]mean
		for l, level := range ranked {
			for h, hiding := range hidings {
				theories, player := hiding.theories(rules.Side()), Player{Level: level}
				if hiding == likeHard {
					// The measure expects a shooter to know of this bias, and Hard has to learn it.
					for range 20 {
						player.Habits = player.Habits.Learn(rules, hiddenFleet(rules, hiding, rng))
					}
				}
				for range games {
					fleets := [2]battleship.Fleet{hiddenFleet(rules, hiding, rng), hiddenFleet(rules, hiding, rng)}
					game := duel(t, rules, [2]Player{player, player}, fleets, engine.Seed(rng.Uint32()), nil)
					var luck, mistakes float64
					for sea, volley := range volleysWithSeas(game) {
						if rng.IntN(oneIn) > 0 {
							continue
						}
						luck += float64(volley.Hits())
						for _, a := range study(rules, sea, theories, work).Assess(squaresOf(volley)) {
							aim[l][h].add(a.Aim)
							aimOf[l].add(a.Aim)
							luck -= a.Chance
							if a.Mistake != "" {
								mistakes++
							}
						}
					}
					perPlayer := float64(oneIn) / 2
					luckOf[l].add(luck * perPlayer)
					overall[l][h].add(luck * perPlayer)
					mistakesOf[l].add(mistakes * perPlayer)
				}
				if level == Hard && aim[l][h].value() < 0.9 {
					t.Errorf("%s, %q fleets: hard aims at %.3f", rules.Name, hiding, aim[l][h].value())
				}
			}
			t.Logf("%-8s %-6s aim %.3f (uniform %.3f, hard's %.3f, people's %.3f), luck %+.2f ± %.2f, mistakes %.1f", rules.Name, level,
				aimOf[l].value(), aim[l][0].value(), aim[l][1].value(), aim[l][2].value(), luckOf[l].value(), luckOf[l].spread(), mistakesOf[l].value())
			if l > 0 && aimOf[l].value() <= aimOf[l-1].value() {
				t.Errorf("%s: %s aims no better than %s", rules.Name, level, ranked[l-1])
			}
			checkNoLuck(t, &luckOf[l], rules.Name+", "+string(level))
		}
	}
	for l, level := range ranked {
		for h, hiding := range hidings {
			t.Logf("%-6s at %-8q fleets: luck %+.2f ± %.2f", level, hiding, overall[l][h].value(), overall[l][h].spread())
			checkNoLuck(t, &overall[l][h], string(level)+" at fleets hidden like "+string(hiding))
		}
	}
}

func checkNoLuck(t *testing.T, luck *mean, whose string) {
	t.Helper()
	if math.Abs(luck.value()) > 3.5*luck.spread() {
		t.Errorf("%s: luck averages %+.2f ± %.2f", whose, luck.value(), luck.spread())
	}
}
