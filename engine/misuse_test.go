package engine_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/engine/stats"
	"example.com/warroom/engine/war"
)

const (
	noSeat   engine.Seat       = 7
	noSquare battleship.Square = 200
)

var hardPlayer = ai.Player{Level: ai.Hard}

func newRand() *rand.Rand { return engine.Seed(1).Rand() }

func fleetOf(ships, size int) battleship.Rules {
	return battleship.Rules{Fleet: slices.Repeat([]battleship.Class{{Name: "Ship", Size: size}}, ships)}
}

func fails[T any](_ T, err error) bool { return err != nil }

// checks names calls that report whether their result is the documented one.
type checks map[string]func() bool

func (c checks) run(t *testing.T) {
	for name, harmless := range c {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if cause := recover(); cause != nil {
					t.Errorf("panic: %v", cause)
				}
			}()
			if !harmless() {
				t.Error("the result is not the documented one")
			}
		})
	}
}

func TestAFleetThatCannotFitIsNeverPlaced(t *testing.T) {
	for name, rules := range map[string]battleship.Rules{
		"no ships": {}, "size -1": fleetOf(1, -1), "size 0": fleetOf(1, 0), "size 9": fleetOf(1, 9), "crowded": fleetOf(11, 5),
	} {
		t.Run(name, checks{
			"Scatter":  func() bool { return len(rules.Scatter(newRand(), nil)) == 0 },
			"Fleet":    func() bool { return len(hardPlayer.Fleet(rules, newRand())) == 0 },
			"RimFleet": func() bool { return len(ai.RimFleet(rules, newRand())) == 0 },
			"Replay":   func() bool { return fails((&record.Battleship{Rules: rules}).Replay()) },
		}.run)
	}
}

func TestAShipOfImpossibleSizeIsRefused(t *testing.T) {
	for _, size := range []int{-1, 0, 9} {
		rules := fleetOf(2, size)
		ship := battleship.Ship{Class: rules.Fleet[0]}
		fleet, sunk := battleship.Fleet{ship}, battleship.Shot{Result: battleship.Sunk, Ship: ship}
		checks{
			"Arrange": func() bool { return battleship.New(rules, engine.One).Arrange(engine.One, fleet) != nil },
			"HasRoom": func() bool { return !rules.HasRoom(fleet) },
			"Squares": func() bool { return len(ship.Squares()) == max(size, 0) },
			"After":   func() bool { return battleship.Sea{}.After(sunk, rules).Marks[1] == battleship.Unknown },
			"Shots": func() bool {
				return hardPlayer.Shots(battleship.New(rules, engine.One).View(engine.One), newRand()) == nil
			},
			"Learn": func() bool { return ai.Habits{}.Learn(rules, fleet) == ai.Habits{} },
			"ReviewVolley": func() bool {
				return ai.ReviewVolley(rules, battleship.Sea{}, battleship.Volley{Shots: []battleship.Shot{sunk}}).Shots == nil
			},
		}.run(t)
	}
}

func TestMisusedBattleshipIsHarmless(t *testing.T) {
	classic, salvo := battleship.Classic(), battleship.Presets()[1]
	game, fleet := battleship.New(salvo, noSeat), classic.Scatter(newRand(), nil)
	offSea := battleship.Ship{Class: classic.Fleet[0], Head: noSquare, Orientation: battleship.Vertical}
	view := battleship.New(classic, engine.One).View(engine.One)
	finished, firedOut := view, view
	finished.Outcome = engine.OneWins
	for square := range battleship.Squares {
		firedOut.Seas[engine.Two].Marks[square] = battleship.Miss
	}
	review := func(sea battleship.Sea, square battleship.Square) []ai.ShotReview {
		return ai.ReviewVolley(classic, sea, battleship.Volley{Shots: []battleship.Shot{{Square: square}}}).Shots
	}
	learnsNothing := func(ships ...battleship.Ship) bool { return ai.Habits{}.Learn(classic, ships) == ai.Habits{} }
	checks{
		"Arrange for no seat":  func() bool { return game.Arrange(noSeat, fleet) != nil },
		"Confirm for no seat":  func() bool { return game.Confirm(noSeat) != nil },
		"Fire for no seat":     func() bool { return fails(game.Fire(noSeat, 0)) },
		"View for no seat":     func() bool { return game.View(noSeat).Fleet == nil },
		"ShotsDue for no seat": func() bool { return game.Public().ShotsDue() == 0 },
		"Fire in a zero Game":  func() bool { return fails(new(battleship.Game).Fire(engine.One, 0)) },
		"After a shot off the sea": func() bool {
			return reflect.DeepEqual(battleship.Sea{}.After(battleship.Shot{Square: noSquare}, classic), battleship.Sea{})
		},
		"Squares off the sea":               func() bool { return offSea.Squares() == nil },
		"CheckPlacement off the sea":        func() bool { return classic.CheckPlacement(nil, offSea) != nil },
		"HasRoom beside a ship off the sea": func() bool { return classic.HasRoom(battleship.Fleet{offSea}) },
		"Scatter with nil rng":              func() bool { return classic.Scatter(nil, nil) == nil },
		"Scatter after too many":            func() bool { return len(classic.Scatter(newRand(), slices.Concat(fleet, fleet))) == len(fleet) },
		"Fleet with nil rng":                func() bool { return hardPlayer.Fleet(classic, nil) == nil },
		"Shots with nil rng":                func() bool { return hardPlayer.Shots(view, nil) == nil },
		"Shots on a zero View":              func() bool { return ai.Player{}.Shots(battleship.View{}, newRand()) == nil },
		"Shots for no seat":                 func() bool { return hardPlayer.Shots(game.View(noSeat), newRand()) == nil },
		"Shots after the end":               func() bool { return hardPlayer.Shots(finished, newRand()) == nil },
		"Shots with no target":              func() bool { return len(hardPlayer.Shots(firedOut, newRand())) == 0 },
		"Review off the sea":                func() bool { return review(battleship.Sea{}, noSquare) == nil },
		"Review with no target":             func() bool { return review(firedOut.Seas[engine.Two], 0) == nil },
		"Judge nothing":                     func() bool { return ai.Judge(nil, noSeat) == ai.Verdict{} },
		"Learn no ships":                    func() bool { return learnsNothing() },
		"Learn off the sea":                 func() bool { return learnsNothing(offSea) },
		"Learn overlapping ships":           func() bool { return learnsNothing(fleet[0], fleet[0]) },
	}.run(t)
}

func TestMisusedWarIsHarmless(t *testing.T) {
	deck := war.NewDeck()
	deck.Shuffle(newRand())
	dealt := deck.Deal()
	outcome := func(rules war.Rules, piles [2]war.Pile, rng *rand.Rand) engine.Outcome {
		game := war.New(rules, piles)
		game.Play(rng)
		game.Finish(rng)
		return game.Outcome()
	}
	var overfull war.Pile
	for _, card := range deck {
		overfull.PutCard(card)
	}
	checks{
		"NextCard on an empty pile": func() bool { var pile war.Pile; return pile.NextCard() == 0 && pile.Size() == 0 },
		"Shuffle with nil rng":      func() bool { same := deck; same.Shuffle(nil); return same == deck },
		"a zero Game":               func() bool { var game war.Game; game.Finish(nil); return game.Outcome() == engine.Draw },
		"two empty piles":           func() bool { return outcome(war.Standard(), [2]war.Pile{}, newRand()) == engine.Draw },
		"one empty pile": func() bool {
			return outcome(war.Rules{Pickup: war.InOrder}, [2]war.Pile{1: dealt[1]}, nil) == engine.TwoWins
		},
		"two decks":               func() bool { return outcome(war.Standard(), [2]war.Pile{overfull, overfull}, newRand()) == engine.Draw },
		"nil rng":                 func() bool { return outcome(war.Standard(), dealt, nil) == engine.Undecided },
		"endless cards face down": func() bool { return outcome(war.Rules{FaceDown: math.MaxInt}, dealt, nil).Over() },
		"zero rules": func() bool {
			for seed := range engine.Seed(20) {
				deck := war.NewDeck()
				deck.Shuffle(seed.Rand())
				if outcome(war.Rules{}, deck.Deal(), nil) != outcome(war.Rules{Pickup: war.InOrder}, deck.Deal(), nil) {
					return false
				}
			}
			return true
		},
	}.run(t)
}

func TestMisusedRecordsAreHarmless(t *testing.T) {
	var zero record.Record
	checks{
		"Game":                    func() bool { return zero.Game() == "" },
		"Encode":                  func() bool { return fails(zero.Encode()) },
		"Summary":                 func() bool { return fails(zero.Summary()) },
		"nil Battleship":          func() bool { return fails(zero.Battleship.Replay()) },
		"nil War":                 func() bool { return fails(zero.War.Replay()) },
		"zero War":                func() bool { return fails(new(record.War).Replay()) },
		"no seat first":           func() bool { return fails((&record.Battleship{Rules: battleship.Classic(), First: noSeat}).Replay()) },
		"OfBattleship(nil)":       func() bool { return record.OfBattleship(nil, engine.One) == nil },
		"stats of a zero Summary": func() bool { return stats.Of([]record.Summary{{}}).Games == 0 },
	}.run(t)
}
