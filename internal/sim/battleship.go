package sim

import (
	"context"
	"math/rand/v2"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
)

// Fleets names a way of hiding ships.
type Fleets string

// The fleets that a shooter can be tried on.
const (
	Uniform Fleets = "uniform" // every layout equally likely
	Rim     Fleets = "rim"     // every ship wholly on the outer ring
	Hard    Fleets = "hard"    // as the hard computer hides them
	Master  Fleets = "master"  // as the master computer hides them
	People  Fleets = "people"  // on each square as often as people's ships are
)

// Trial is a shooter and the fleets that it fires at.
type Trial struct {
	Rules   battleship.Rules // classic if it has no fleet
	Shooter ai.Level
	Fleets  Fleets
	Learn   bool // show the shooter each fleet after its game
}

// Battleship counts the shots that a shooter needs to sink fleets. It
// uses all cores, unless the shooter learns and games must come in order.
func Battleship(ctx context.Context, run Run, trial Trial) Tally {
	workers := allCores()
	if trial.Learn {
		workers = 1
	}
	rules := trial.Rules
	if rules.Fleet == nil {
		rules = battleship.Classic()
	}
	shooter := ai.Player{Level: trial.Shooter}
	var total Tally
	for _, part := range PlayInParallel(ctx, run, workers, func(shots *Tally, _ int64, seed engine.Seed) {
		fleet := trial.Fleets.Draw(rules, seed.Branch(0).Rand())
		shots.Add(shotsToSink(rules, fleet, shooter, seed.Branch(1).Rand()), 1)
		if trial.Learn {
			shooter.Habits = shooter.Habits.Learn(rules, fleet)
		}
	}) {
		total.merge(*part)
	}
	return total
}

// Draw returns one of the fleets.
func (f Fleets) Draw(rules battleship.Rules, rng *rand.Rand) battleship.Fleet {
	switch f {
	case Hard, Master:
		return ai.Player{Level: ai.Level(f)}.Fleet(rules, rng)
	case People:
		return ai.PeopleFleet(rules, rng)
	case Rim:
		return ai.RimFleet(rules, rng)
	default:
		return rules.Scatter(rng, nil)
	}
}

// shotsToSink returns the shots that shooter needs for fleet when nobody fires
// back, so every salvo is a full one.
func shotsToSink(rules battleship.Rules, fleet battleship.Fleet, shooter ai.Player, rng *rand.Rand) int {
	shooter.Fleet(rules, rng) // never used, but the published seeds' results depend on its draws
	game, err := battleship.NewSolo(rules, fleet)
	must(err)
	for game.Public().Firing() {
		_, err = game.Fire(engine.One, shooter.Shots(game.View(engine.One), rng)...)
		must(err)
	}
	shots, _ := game.Public().Tally(engine.One)
	return shots
}

// must panics at an illegal move: figures from a broken player are worthless.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
