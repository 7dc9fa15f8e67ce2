package ai_test

import (
	"slices"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
)

// hideFrom lets master hide from a shooter, game after game. It returns the shooter's
// mean shots, what master said before each game, and how often each square held a ship.
func hideFrom(t *testing.T, shooter ai.Level, games int, learns bool) (shots float64, said []string, used [battleship.Squares]float64) {
	master, rules, rng := ai.Player{Level: ai.Master}, battleship.Classic(), engine.Seed(7).Rand()
	for range games {
		fleet := master.Fleet(rules, rng)
		game, err := battleship.NewSolo(rules, fleet)
		for err == nil && !game.Public().Outcome.Over() {
			_, err = game.Fire(engine.One, ai.Player{Level: shooter}.Shots(game.View(engine.One), rng)...)
			shots += 1 / float64(games)
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, ship := range fleet {
			for _, square := range ship.Squares() {
				used[square] += 1 / float64(games)
			}
		}
		if habit := master.Habits.NoticedSearch(); habit != "" {
			said = append(said, habit)
		}
		if learns {
			master.Habits = master.Habits.LearnSearch(game.Public(), engine.One)
		}
	}
	return shots, said, used
}

func TestMasterHidesFromAHabitAndStaysVaried(t *testing.T) {
	before, _, _ := hideFrom(t, ai.Density, 300, false)
	after, said, used := hideFrom(t, ai.Density, 300, true)
	if after < before+3 || len(said) < 290 || slices.Max(used[:]) > 0.7 {
		t.Errorf("%.1f shots became %.1f, with a habit named %d times and a square used in %.0f%% of games", before, after, len(said), 100*slices.Max(used[:]))
	}
	if last := said[len(said)-1]; last != "you search the rim last" {
		t.Errorf("it says that %s", last)
	}
}

func TestMasterSeesNoHabitInAShooterWithNone(t *testing.T) {
	if _, said, _ := hideFrom(t, ai.Random, 300, true); len(said) > 3 {
		t.Errorf("it said %q", said)
	}
}
