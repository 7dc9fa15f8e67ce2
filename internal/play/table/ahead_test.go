package table_test

import (
	"errors"
	"flag"
	"os"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/play/table"
)

// inTurn plays a game by the engine alone. It returns the finished game, and the
// shots with which each seat would sink the whole of the other's fleet.
func inTurn(start record.Battleship, seed engine.Seed) (*battleship.Game, [2][]battleship.Square) {
	var plans [2][]battleship.Square
	for _, seat := range engine.Seats() {
		solo, _ := battleship.NewSolo(start.Rules, start.Fleets[seat.Other()])
		for rng := seed.Branch(int(seat)).Rand(); solo.Public().Firing(); {
			squares := ai.Player{Level: ai.Easy}.Shots(solo.View(engine.One), rng)
			_, _ = solo.Fire(engine.One, squares...)
			plans[seat] = append(plans[seat], squares...)
		}
	}
	game, _ := start.Replay()
	for game.Public().Firing() {
		seat := game.Public().Turn
		fired, _ := game.Public().Tally(seat)
		_, _ = game.Fire(seat, plans[seat][fired])
	}
	return game, plans
}

func placed(rules battleship.Rules, seed engine.Seed, first engine.Seat) table.Game {
	rng := seed.Rand()
	fleets := [2]battleship.Fleet{rules.Scatter(rng, nil), rules.Scatter(rng, nil)}
	return table.Game{Record: record.Record{Battleship: &record.Battleship{Rules: rules, First: first, Fleets: fleets, Confirmed: [2]bool{true, true}}}}
}

func openAhead(t *testing.T, game table.Game, k *saver) (*table.Table, [2]*table.Occupant) {
	at, err := table.Open(game, table.Options{Saver: k, Now: time.Now, FiresAhead: true})
	if err != nil {
		t.Fatal(err)
	}
	return at, [2]*table.Occupant{at.Sit(t.Context(), engine.One), at.Sit(t.Context(), engine.Two)}
}

// checkFewCases makes rapid try ten cases in this test, unless WARROOM_FULL_TESTS or -rapid.checks is set.
func checkFewCases(t *testing.T) {
	checks := flag.Lookup("rapid.checks")
	if os.Getenv("WARROOM_FULL_TESTS") != "" || checks.Value.String() != checks.DefValue {
		return
	}
	if err := checks.Value.Set("10"); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = checks.Value.Set(checks.DefValue) })
}

func TestShotsFiredAheadGiveTheRecordOfTheSameShotsInTurn(t *testing.T) {
	checkFewCases(t)
	for _, rules := range battleship.Presets() {
		if rules.Salvo {
			continue
		}
		rapid.Check(t, func(rt *rapid.T) {
			seed, first := engine.Seed(rapid.Uint64().Draw(rt, "seed")), rapid.SampledFrom([]engine.Seat{engine.One, engine.Two}).Draw(rt, "first")
			start, kept := placed(rules, seed, first), new(saver)
			want, plans := inTurn(*start.Battleship, seed)
			_, seats := openAhead(t, start, kept)
			over := func() bool {
				return len(kept.saves) > 0 && len(kept.last().Battleship.Volleys) >= len(want.Public().Volleys)
			}
			for !over() {
				seat := engine.Seat(rapid.IntRange(0, 1).Draw(rt, "who comes"))
				if len(plans[seat]) == 0 {
					seat = seat.Other()
				}
				for n := rapid.IntRange(1, len(plans[seat])).Draw(rt, "shots"); n > 0 && !over(); n-- {
					drain(seats[seat].Subscription)
					if err := seats[seat].Fire(plans[seat][:1]); err != nil {
						rt.Fatal(err)
					}
					plans[seat] = plans[seat][1:]
				}
				if rapid.Bool().Draw(rt, "restart") {
					_, seats = openAhead(t, table.Game{Record: kept.last(), Ahead: kept.ahead}, kept)
				}
			}
			if got := kept.last().Battleship; !reflect.DeepEqual(got, record.OfBattleship(want, first)) || len(kept.ahead[0])+len(kept.ahead[1]) > 0 {
				rt.Fatalf("got %v with %v ahead, want %v", got, kept.ahead, record.OfBattleship(want, first))
			}
		})
	}
}

func TestOnlyTheShooterKnowsOfShotsAhead(t *testing.T) {
	start := placed(battleship.Classic(), 1, engine.One)
	_, plans := inTurn(*start.Battleship, 1)
	at, seats := openAhead(t, start, new(saver))
	ann, bob, watcher := seats[0], seats[1], at.Watch(t.Context())
	drain(ann.Subscription)
	for _, square := range plans[engine.Two] {
		if err := bob.Fire([]battleship.Square{square}); err != nil {
			t.Fatal(err)
		}
		drain(bob.Subscription)
	}
	if state := bob.State(); state.Ahead != len(plans[engine.Two]) || len(state.Seas[engine.One].Wrecks) != 5 || state.Outcome.Over() {
		t.Errorf("Bob is %d ahead, with the wrecks %v", state.Ahead, state.Seas[engine.One].Wrecks)
	}
	if told := append(drain(ann.Subscription), drain(watcher)...); len(told) > 0 || !reflect.DeepEqual(at.Sit(t.Context(), engine.One).State(), ann.State()) {
		t.Errorf("others were told %v", told)
	}
}

func TestASalvoCannotBeFiredAhead(t *testing.T) {
	_, seats := openAhead(t, placed(battleship.Presets()[1], 1, engine.One), new(saver))
	if seats[engine.Two].Fire([]battleship.Square{0, 1, 2, 3, 4}) == nil || seats[engine.Two].State().FiresAhead {
		t.Error("it can")
	}
}

func TestAMoveThatCannotBeSavedIsNotMade(t *testing.T) {
	kept := &saver{failing: errors.New("the disk is full")}
	at, seats := openAhead(t, placed(battleship.Classic(), 1, engine.One), kept)
	watcher, a1 := at.Watch(t.Context()), []battleship.Square{0}
	for _, err := range []error{seats[0].Fire(a1), seats[1].Fire(a1), seats[0].Resign()} {
		if !errors.Is(err, table.ErrNotSaved) || !errors.Is(err, kept.failing) || len(drain(watcher)) > 0 {
			t.Errorf("got %v", err)
		}
	}
	kept.failing = nil
	if err := seats[0].Fire(a1); err != nil || len(kept.last().Battleship.Volleys) != 1 || len(kept.ahead[1]) > 0 {
		t.Errorf("afterwards: %v, %v", err, kept.saves)
	}
}

func TestAReplyThatWasFiredAheadLandsAfterACrash(t *testing.T) {
	game, kept := placed(battleship.Classic(), 1, engine.One), new(saver)
	game.Battleship.Volleys, game.Ahead[engine.Two] = [][]battleship.Square{{0}}, []battleship.Square{7, 8}
	_, seats := openAhead(t, game, kept)
	if seen := seats[engine.One].State(); len(seen.Volleys) != 2 || seen.Turn != engine.One || len(kept.ahead[engine.Two]) != 1 {
		t.Errorf("Ann sees %v, and %v wait", seen.Volleys, kept.ahead)
	}
}

func TestEachSideIsToldOfALandingInItsOwnWay(t *testing.T) {
	at, seats := openAhead(t, placed(battleship.Classic(), 1, engine.One), new(saver))
	ann, bob, watcher := seats[0], seats[1], at.Watch(t.Context())
	drain(ann.Subscription)
	if err := errors.Join(bob.Fire([]battleship.Square{7}), ann.Fire([]battleship.Square{0})); err != nil {
		t.Fatal(err)
	}
	told := drain(ann.Subscription)
	if len(told) != 2 || !told[0].State.Replying || told[1].State.Replying {
		t.Errorf("Ann is told %v", told)
	}
	expectEvents(t, bob.Subscription, table.FiredAhead, table.TurnPassed, table.Landed)
	expectEvents(t, watcher, table.TurnPassed, table.TurnPassed)
}
