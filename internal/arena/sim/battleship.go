package sim

import (
	"context"
	"math/rand/v2"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/player"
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
	Rules   battleship.Rules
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
	shooter := &player.Level{Player: ai.Player{Level: trial.Shooter}, Learns: trial.Learn}
	var total Tally
	for _, part := range PlayInParallel(ctx, run, workers, func(shots *Tally, _ int64, seed engine.Seed) {
		fleet := trial.Fleets.Draw(trial.Rules, seed.Branch(0).Rand())
		needed, err := ShotsToSink(trial.Rules, fleet, player.Side{Player: shooter, Rand: seed.Branch(1).Rand()})
		if err != nil {
			panic(err) // figures from a broken level are worthless
		}
		shots.Add(needed, 1)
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

// ShotsToSink returns the shots that shooter needs for fleet when nobody fires back.
func ShotsToSink(rules battleship.Rules, fleet battleship.Fleet, shooter player.Side) (int, error) {
	// Its own fleet is never used, but a bot expects to be asked for one, and the
	// results of published seeds depend on a level's draws for it.
	if _, err := shooter.Fleet(rules, shooter.Rand); err != nil {
		return 0, err
	}
	return player.SinkAlone(rules, fleet, shooter)
}
