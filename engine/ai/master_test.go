package ai

import (
	"math"
	"math/rand/v2"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

func TestMasterReadsAStyleInTheFirstGame(t *testing.T) {
	for name, draw := range map[string]hider{
		"rim":     fleetsWhere(func(p place) bool { return p.depth() == 0 }),
		"quarter": fleetsWhere(func(p place) bool { return p.bottom() && p.left() }),
	} {
		var shots mean
		for seed := range engine.Seed(20) {
			shots.add(meanOfRun(t, Master, draw, 1, seed))
		}
		if shots.value() > 38 {
			t.Errorf("%s: %.1f shots", name, shots.value())
		}
	}
}

func TestMasterVariesItsSearch(t *testing.T) {
	// With no symmetry left to choose within, Hard has one best square.
	view := battleship.View{Public: battleship.Public{Rules: battleship.Classic()}}
	for _, square := range []int{13, 45, 62} {
		view.Seas[engine.Two].Marks[square] = battleship.Miss
	}
	var chosen grid.Set
	for seed := range engine.Seed(50) {
		chosen = chosen.With(int(Player{Level: Master}.Shots(view, seed.Rand())[0]))
	}
	if chosen.Len() < 4 {
		t.Errorf("only %d squares in 50 tries", chosen.Len())
	}
}

// A habit is learnt if the opponent's next fleets are far likelier than by chance.
func TestEverySteadyHabitIsLearnt(t *testing.T) {
	rules := battleship.Classic()
	for _, hider := range oddHiders {
		var habits Habits
		var gain mean
		rng := engine.Seed(1).Rand()
		for game := range 20 {
			fleet := hider.draw(rng)
			if game >= 10 {
				spots := spotsOf(fleet)
				assumed, odds := expected(habits, rules), 1.0
				var hulls grid.Set
				for _, spot := range spots {
					odds, hulls = odds*assumed.weight(spot, hulls), hulls.Or(spot.Hull)
				}
				gain.add(math.Log(odds))
			}
			habits = habits.Learn(rules, fleet)
		}
		// Ships kept apart rule out spots, and make no other spot likelier.
		if odds := math.Exp(gain.value()); odds < 3 && hider.name != "apart" || habits.Noticed() == "" {
			t.Errorf("%s: %.1f times likelier than by chance, and noticed %q", hider.name, odds, habits.Noticed())
		}
	}
}

func TestWoundedShipsAreFinishedUnderRussianRules(t *testing.T) {
	rules := battleship.Presets()[3]
	for _, level := range []Level{Hard, Master} {
		for seed := range engine.Seed(8) {
			fleet := rules.Scatter(seed.Rand(), nil)
			duel(t, rules, [2]Player{{Level: level}, {Level: Random}}, [2]battleship.Fleet{fleet, fleet}, seed,
				func(view battleship.View, shots []battleship.Square) {
					if hits := newKnowledge(rules, view.Seas[engine.Two]).hits; !hits.Empty() && !hits.Neighbours().Has(int(shots[0])) {
						t.Fatalf("%s, seed %d: left a wounded ship for %v", level, seed, shots[0])
					}
				})
		}
	}
}

func TestATipLeavesNoWoundedShipForAWorseChance(t *testing.T) {
	rules := battleship.Presets()[3]
	for sea := range volleysWithSeas(normalGame(t, rules)) {
		p := newPosition(rules, sea, "", likePeople.assumptions(rules.Side()), reviewWork/10)
		tip, _ := p.Tip(nil)
		for square := range p.known.open.All() {
			if p.followsHit(square) && !p.followsHit(int(tip)) && p.Chances[square] > p.Chances[tip] {
				t.Fatalf("the tip is %v, but %v is beside a hit and likelier", tip, battleship.Square(square))
			}
		}
	}
}

func TestFleetsMatchTheirHiding(t *testing.T) {
	fleets := sampleSize(500, 2000)
	rules := battleship.Classic()
	for hiding, draw := range map[Hiding]func(battleship.Rules, *rand.Rand) battleship.Fleet{
		HidingOf("person"): PeopleFleet,
		HidingOf("master"): Player{Level: Master}.Fleet,
	} {
		rim, rng := grid.SeaOf(grid.Side).Rim, engine.Seed(1).Rand()
		var got mean
		for range fleets {
			spots := spotsOf(draw(rules, rng))
			squares := 0
			for _, spot := range spots {
				squares += spot.Hull.And(rim).Len()
			}
			got.add(float64(squares))
		}
		want, chances := 0.0, Study(rules, battleship.Sea{}, hiding).Chances
		for square := range rim.All() {
			want += chances[square]
		}
		if math.Abs(got.value()-want) > 4*got.spread() {
			t.Errorf("%s: %.2f squares on the rim, want %.2f", hiding, got.value(), want)
		}
	}
}
