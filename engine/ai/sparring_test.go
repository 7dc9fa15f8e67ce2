package ai

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/grid"
)

// sparring is a bot for classic games. It hides at random, and shoots by Hard's odds
// with a blind spot and a search that differs in every game.
type sparring struct {
	name        string
	besideWreck float64 // multiplies the worth of a square that touches a wreck
	smallOnRim  float64 // multiplies the odds of a small ship along the rim
	adapts      bool    // besideWreck follows how much the latest fleets touched
}

// Master was tuned against the first three.
var (
	avoidsWrecks = sparring{"avoids-wrecks", 0.15, 1, false}
	sweepsRim    = sparring{"sweeps-rim", 1, 4, false}
	sparrings    = []sparring{
		avoidsWrecks,
		sweepsRim,
		{"avoids-wrecks-and-tries-rim", 0.15, 2, false},
		{"wrecks-first", 2, 1, false},
		{"wrecks-first-and-tries-rim", 2, 2, false},
		{"adapts", 0.15, 1, true},
	}
)

// shooter chooses the next square of a sea.
type shooter func(battleship.Sea) battleship.Square

// newGame returns the bot's shooter for one game.
func (s *sparring) newGame(rng *rand.Rand) shooter {
	var worth ratings
	for square := range worth {
		worth[square] = 1 + 0.2*rng.Float64()
	}
	weight := byShip(smallShip, byZone(s.smallOnRim, 1, 1), byZone(1, 1, 1))
	assumed := &spotOdds{side: grid.Side, touch: 1, bySpot: weighPlaces(grid.Side, weight)}
	return func(sea battleship.Sea) battleship.Square {
		k := newKnowledge(battleship.Classic(), sea)
		r, _, _ := k.rateSearch(assumed, rng)
		if k.hits.Empty() {
			for square := range k.open.All() {
				r[square] *= worth[square]
			}
			for square := range k.wrecks.Padded().And(k.open).All() {
				r[square] *= s.besideWreck
			}
		}
		return battleship.Square(r.randomBest(k.open, rng))
	}
}

func (s *sparring) see(fleet battleship.Fleet) {
	if s.adapts {
		traits := traitsOfFleet(fleet)
		s.besideWreck += 0.05 * (0.15 + traits[smallTouching] + traits[largeTouching] - s.besideWreck)
	}
}

func traitsOfFleet(fleet battleship.Fleet) byTrait {
	spots := spotsOf(fleet)
	return traitsOfAll(grid.SeaOf(grid.Side), spots)
}

// sink returns a game in which the bot fires at a fleet until it is sunk, and nobody fires back.
func (s *sparring) sink(t testing.TB, fleet battleship.Fleet, rng *rand.Rand) battleship.Public {
	game, err := battleship.NewSolo(battleship.Classic(), fleet)
	for shoot := s.newGame(rng); err == nil && !game.Public().Outcome.Over(); {
		_, err = game.Fire(engine.One, shoot(game.Public().Seas[engine.Two]))
	}
	if err != nil {
		t.Fatal(err)
	}
	return game.Public()
}

// hideFrom lets master learn from some games, and returns the mean traits of its next fleets.
func (s *sparring) hideFrom(t *testing.T, master *Player, games int, rng *rand.Rand) (traits byTrait) {
	for range games {
		master.Habits = master.Habits.LearnSearch(s.sink(t, master.Fleet(battleship.Classic(), rng), rng), engine.One)
	}
	const fleets = 100
	for range fleets {
		for trait, count := range traitsOfFleet(master.Fleet(battleship.Classic(), rng)) {
			traits[trait] += count / fleets
		}
	}
	return traits
}

func TestMasterOverturnsItsLikingForTheRimAndMovesOn(t *testing.T) {
	t.Parallel()
	master, rng := Player{Level: Master}, engine.Seed(1).Rand()
	first := sweepsRim.hideFrom(t, &master, 0, rng)[smallOnRim]
	swept := sweepsRim.hideFrom(t, &master, 200, rng)[smallOnRim]
	unswept := avoidsWrecks.hideFrom(t, &master, 400, rng)[smallOnRim]
	if first < 0.5 || swept > 0.2 || unswept < 0.5 {
		t.Errorf("the Destroyer is on the rim in %.2f of fleets, then %.2f, then %.2f", first, swept, unswept)
	}
}

func TestMasterLearnsWhetherItsDestroyerShouldTouch(t *testing.T) {
	t.Parallel()
	for bot, shouldTouch := range map[sparring]bool{{"", 0.01, 3, false}: true, {"", 9, 1, false}: false} {
		touching := bot.hideFrom(t, &Player{Level: Master}, 200, engine.Seed(1).Rand())[smallTouching]
		if shouldTouch && touching < 0.8 || !shouldTouch && touching > 0.15 {
			t.Errorf("against %v it touches %.2f ships", bot, touching)
		}
	}
}

func TestMasterNamesABlindSpotOnlyWhenItIsSure(t *testing.T) {
	for covariance, want := range map[float64]string{
		500: missesTouching, 300: "", -300: "", -500: missesApart,
	} {
		var habits Habits
		habits.traits.covariance[smallTouching], habits.traits.variance[smallTouching] = covariance, 100
		if got := habits.NoticedSearch(); got != want {
			t.Errorf("a covariance of %v: %q", covariance, got)
		}
	}
}

func TestAFleetStillAfloatCountsAsLastingLonger(t *testing.T) {
	rules := battleship.Classic()
	spots := spotsOf(spreadFleet)
	game, _ := battleship.NewSolo(rules, spreadFleet)
	var guesses []float64
	for _, ship := range spreadFleet {
		for _, square := range ship.Squares() {
			_, _ = game.Fire(engine.One, square)
		}
		guesses = append(guesses, -shotsToSink(game.Public(), engine.One, spots))
	}
	if !slices.IsSorted(guesses) || -guesses[3] < 30 || -guesses[4] != 17 {
		t.Errorf("after each wreck: %.1f", guesses)
	}
}

// masterWins plays one game, with the bot in seat One, and lets both learn from it.
func (s *sparring) masterWins(b *testing.B, master *Player, first engine.Seat, rng *rand.Rand) bool {
	rules := battleship.Classic()
	game, shoot := battleship.New(rules, first), s.newGame(rng)
	err := errors.Join(game.Arrange(engine.One, rules.Scatter(rng, nil)), game.Confirm(engine.One),
		game.Arrange(engine.Two, master.Fleet(rules, rng)), game.Confirm(engine.Two))
	for seen := game.Public(); err == nil && seen.Firing(); seen = game.Public() {
		if seen.Turn == engine.One {
			_, err = game.Fire(engine.One, shoot(seen.Seas[engine.Two]))
		} else {
			_, err = game.Fire(engine.Two, master.Shots(game.View(engine.Two), rng)...)
		}
	}
	if err != nil {
		b.Fatal(err)
	}
	over := game.Public()
	master.Habits = master.Habits.LearnSearch(over, engine.One).Learn(rules, over.Revealed[engine.One])
	s.see(over.Revealed[engine.Two])
	return over.Outcome == engine.WinFor(engine.Two)
}

// BenchmarkSparring plays a run of a thousand games for each count, and measures the bot's
// own strength on as many random fleets and first fleets of master's.
func BenchmarkSparring(b *testing.B) {
	for _, bot := range sparrings {
		b.Run(bot.name, func(b *testing.B) {
			var won, uniform, first mean
			for rng := engine.Seed(2031).Rand(); b.Loop(); {
				master, learner := Player{Level: Master}, bot
				for game := range 1000 {
					if learner.masterWins(b, &master, engine.Seat(game%2), rng) {
						won.add(100)
					} else {
						won.add(0)
					}
					for shots, level := range map[*mean]Level{&uniform: Random, &first: Master} {
						rng := engine.Seed(shots.count).Rand()
						shots.add(float64(len(bot.sink(b, Player{Level: level}.Fleet(battleship.Classic(), rng), rng).Volleys)))
					}
				}
			}
			b.ReportMetric(won.value(), "%won")
			b.ReportMetric(uniform.value(), "shots/uniform")
			b.ReportMetric(first.value(), "shots/first")
		})
	}
}

func TestTraitsCountShipsOnTheRimAndSideBySide(t *testing.T) {
	for want, fleet := range map[byTrait]battleship.Fleet{
		{smallOnRim: 1}:                   spreadFleet,
		{largeOnRim: 1, largeTouching: 2}: across(0, 10, 20, 55, 77),
		{smallTouching: 1}:                across(11, 31, 51, 71, 81),
		{}:                                across(11, 31, 51, 71, 84), // only corners touch
	} {
		if got := traitsOfFleet(fleet); got != want {
			t.Errorf("%v: got %v, want %v", fleet, got, want)
		}
	}
}

func TestOtherRulesStartTheEvidenceAfresh(t *testing.T) {
	game := avoidsWrecks.sink(t, spreadFleet, engine.Seed(1).Rand())
	evidence := traitEvidence{}.after(game, engine.One).after(game, engine.One)
	game.Rules.Name = "streak"
	if afresh := evidence.after(game, engine.One); evidence.games < 1.9 || afresh.games != 1 {
		t.Errorf("%.1f games, and then %.1f", evidence.games, afresh.games)
	}
}
