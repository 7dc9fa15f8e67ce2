package ai

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

// marked returns a sea with misses and hits at the named squares.
func marked(t *testing.T, misses, hits string) (sea battleship.Sea) {
	t.Helper()
	for _, square := range named(t, misses) {
		sea.Marks[square] = battleship.Miss
	}
	for _, square := range named(t, hits) {
		sea.Marks[square] = battleship.Hit
	}
	return sea
}

func named(t *testing.T, names string) (squares []battleship.Square) {
	t.Helper()
	for name := range strings.FieldsSeq(names) {
		square, err := battleship.ParseSquare(name)
		if err != nil {
			t.Fatal(err)
		}
		squares = append(squares, square)
	}
	return squares
}

// normalGame plays Normal against itself on scattered fleets.
func normalGame(t testing.TB, rules battleship.Rules) battleship.Public {
	t.Helper()
	rng := engine.Seed(1).Rand()
	return duel(t, rules, [2]Player{{Level: Normal}, {Level: Normal}}, [2]battleship.Fleet{rules.Scatter(rng, nil), rules.Scatter(rng, nil)}, 1, nil)
}

func TestAPositionsChancesAreNearThoseOfALargeSample(t *testing.T) {
	sea := marked(t, "A2 C3 E6 H8", "E5 G2")
	for _, rules := range []battleship.Rules{battleship.Classic(), {Fleet: battleship.Classic().Fleet[1:], Size: 8}} {
		want := preciseChances(newKnowledge(rules, sea), rules.Side())
		for square, got := range Study(rules, sea, HidingOf("normal")).Chances {
			if math.Abs(got-want[square]) > 0.03 {
				t.Errorf("side %d, %v: %.3f, want %.3f", rules.Side(), battleship.Square(square), got, want[square])
			}
		}
	}
}

func TestChancesAgainstHardMatchItsFleets(t *testing.T) {
	const fleets = 5000
	rules, rng := battleship.Classic(), engine.Seed(1).Rand()
	var seen ratings
	for range fleets {
		spots := spotsOf(Player{Level: Hard}.Fleet(rules, rng))
		for _, spot := range spots {
			seen.add(spot.Hull, 1.0/fleets)
		}
	}
	for square, got := range Study(rules, battleship.Sea{}, HidingOf("hard")).Chances {
		if math.Abs(got-seen[square]) > 0.035 {
			t.Errorf("%v: %.3f, want %.3f", battleship.Square(square), got, seen[square])
		}
	}
}

func TestAShotWithinTheSamplingErrorIsNoMistake(t *testing.T) {
	rough := newPosition(battleship.Classic(), battleship.Sea{}, "", Hiding("").assumptions(10), 250)
	if got := rough.Assess(named(t, "A1"))[0]; got.Aim >= goodAim || got.Mistake != "" {
		t.Errorf("from 50 draws: %+v", got)
	}
}

func TestFollowingTheTipIsNeverAMistake(t *testing.T) {
	rng := engine.Seed(1).Rand()
	for i, rules := range battleship.Presets() {
		assumptions := []Hiding{likeHard, likePeople, ""}[i%3].assumptions(rules.Side())
		for sea, volley := range volleysWithSeas(normalGame(t, rules)) {
			p := newPosition(rules, sea, "", assumptions, reviewWork/5)
			// In a salvo the player has marked some squares already.
			own := volley.Squares()[:len(volley.Shots)/2]
			squares := slices.Clone(own)
			for len(squares) < len(volley.Shots) {
				square, why := p.Tip(squares)
				if rules.CheckTarget(sea, square) != nil || slices.Contains(squares, square) || why == "" || len(why) > 60 {
					t.Fatalf("%s: after %v the tip is %v, %q", rules.Name, squares, square, why)
				}
				squares = append(squares, square)
			}
			rng.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
			for _, a := range p.Assess(squares) {
				if len(a.Mistake) > 50 || a.Mistake != "" && !slices.Contains(own, a.Square) {
					t.Errorf("%s: %+v", rules.Name, a)
				}
			}
		}
	}
}

func TestImpossiblePositionsAndShotsHaveNoChance(t *testing.T) {
	var full battleship.Sea
	for square := range full.Marks {
		full.Marks[square] = battleship.Miss
	}
	for i, p := range []*Position{
		Study(battleship.Classic(), full, likePeople),
		Study(battleship.Classic(), marked(t, "A2 B1", "A1"), likeHard),
	} {
		if _, why := p.Tip(nil); p.Chances != [battleship.Squares]float64{} || strings.Contains(why, "%") {
			t.Errorf("position %d: %q, with chances %v", i, why, p.Chances)
		}
		for _, a := range p.Assess([]battleship.Square{0}) {
			if a.Chance != 0 || a.Aim != 0 || a.Mistake != "" {
				t.Errorf("position %d: %+v", i, a)
			}
		}
	}
}

func analyse(game battleship.Public, hiding [2]Hiding) Analysis {
	analysis, _ := Analyse(game, hiding, func(step func()) error {
		step()
		return nil
	})
	return analysis
}

func TestAnalyseJudgesEachShooterByTheOtherFleet(t *testing.T) {
	rules := battleship.Classic()
	game, err := battleship.NewSolo(rules, spreadFleet)
	if err != nil {
		t.Fatal(err)
	}
	hiding := [2]Hiding{likePeople, likeHard}
	if got := analyse(game.Public(), hiding); !reflect.DeepEqual(got, Analysis{}) {
		t.Errorf("before any shot: %+v", got)
	}
	var want Verdict
	for _, square := range named(t, "A5 B2") {
		a := Study(rules, game.Public().Seas[engine.Two], likeHard).Assess([]battleship.Square{square})[0]
		volley, err := game.Fire(engine.One, square)
		if err != nil {
			t.Fatal(err)
		}
		want.Aim, want.Luck = want.Aim+a.Aim/2, want.Luck-a.Chance+float64(volley.Hits())
	}
	if err := game.Resign(engine.One); err != nil {
		t.Fatal(err)
	}
	got := analyse(game.Public(), hiding)
	if got.Verdicts != [2]Verdict{want} || len(got.Positions) != 2 || len(got.Shots) != 2 {
		t.Errorf("%+v from %d volleys, want %+v", got.Verdicts, len(got.Shots), want)
	}
}

func TestOnlyRealHabitsAreNoticed(t *testing.T) {
	rules, rng := battleship.Classic(), engine.Seed(1).Rand()
	apart := rules
	apart.MayTouch = false
	for _, c := range []struct {
		want  string
		fleet func() battleship.Fleet
	}{
		{hugsRim, func() battleship.Fleet { return RimFleet(rules, rng) }},
		{reusesPlaces, func() battleship.Fleet { return spreadFleet }},
		{"you favour the left of the sea", func() battleship.Fleet { return fleetsWhere(place.left)(rng) }},
		{"you lay your ships upright", func() battleship.Fleet { return fleetsWhere(func(p place) bool { return p.spot.Vertical })(rng) }},
		{hidesSmallOnRim, func() battleship.Fleet { return fleetsWhere(onlyDestroyerOnRim)(rng) }},
		{"you keep your ships apart", func() battleship.Fleet { return apart.Scatter(rng, nil) }},
	} {
		var habits Habits
		for range 6 {
			habits = habits.Learn(rules, c.fleet())
		}
		if got := habits.Noticed(); got != c.want {
			t.Errorf("noticed %q, want %q", got, c.want)
		}
	}
	var habits Habits
	wrong := 0
	for range 500 {
		if habits.Noticed() != "" {
			wrong++
		}
		habits = habits.Learn(rules, rules.Scatter(rng, nil))
	}
	t.Logf("a habit was noticed after %d of 500 random fleets", wrong)
	if wrong > 5 {
		t.Error("that is more than 1%")
	}
}

// BenchmarkTip gives the time of a tip, averaged over the positions of a game.
func BenchmarkTip(b *testing.B) {
	for _, rules := range battleship.Presets() {
		var seas []battleship.Sea
		for sea := range volleysWithSeas(normalGame(b, rules)) {
			seas = append(seas, sea)
		}
		b.Run(rules.Name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				Study(rules, seas[i%len(seas)], likePeople).Tip(nil)
			}
		})
	}
}

func BenchmarkAnalyse(b *testing.B) {
	for _, rules := range battleship.Presets() {
		rng := engine.Seed(1).Rand()
		fleets := [2]battleship.Fleet{rules.Scatter(rng, nil), rules.Scatter(rng, nil)}
		// Random leaves many ships wounded, which is the most work.
		for _, level := range []Level{Normal, Random} {
			game := duel(b, rules, [2]Player{{Level: level}, {Level: level}}, fleets, 1, nil)
			b.Run(rules.Name+"/"+string(level), func(b *testing.B) {
				for b.Loop() {
					analyse(game, [2]Hiding{likePeople, likePeople})
				}
			})
		}
	}
}
