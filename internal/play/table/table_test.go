package table_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"example.com/warroom/engine"
	"example.com/warroom/engine/ai"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/play/player"
	"example.com/warroom/internal/play/table"
)

// saver remembers every save. The table's lock guards it.
type saver struct {
	saves    []record.Record
	ahead    [2][]battleship.Square
	released int
	failing  error
}

func (k *saver) Save(game table.Game) error {
	if k.failing == nil {
		k.saves, k.ahead = append(k.saves, game.Record), game.Ahead
	}
	return k.failing
}

func (k *saver) Release()            { k.released++ }
func (k *saver) last() record.Record { return k.saves[len(k.saves)-1] }

func open(rules battleship.Rules) (*table.Table, *saver) {
	k := new(saver)
	game := record.Record{Battleship: &record.Battleship{Rules: rules}}
	game.Players = [2]record.Player{{Name: "Ann", Kind: record.Person}, {Name: "Bob", Kind: record.Person}}
	t, err := table.Open(table.Game{Record: game}, table.Options{Saver: k, Now: time.Now})
	if err != nil {
		panic(err)
	}
	return t, k
}

func drain(s *table.Subscription) (updates []table.Update) {
	for update, ok := s.Next(nil); ok; update, ok = s.Next(nil) {
		updates = append(updates, update)
	}
	return updates
}

// move makes the move that the seat last saw to be due, if any.
func move(seat *table.Occupant, seed engine.Seed) error {
	switch state := seat.State(); {
	case !state.Ready[state.Seat]:
		return errors.Join(seat.Arrange(state.Rules.Scatter(seed.Rand(), nil)), seat.Confirm())
	case state.Firing() && state.Turn == state.Seat:
		return seat.Fire(ai.Player{Level: ai.Easy}.Shots(state.View, seed.Rand()))
	default:
		return nil
	}
}

// shipsIn returns every ship that a value holds, however deep.
func shipsIn(v reflect.Value) (ships []battleship.Ship) {
	if ship, ok := reflect.TypeAssert[battleship.Ship](v); ok && ship != (battleship.Ship{}) {
		return []battleship.Ship{ship}
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			ships = append(ships, shipsIn(v.Field(i))...)
		}
	case reflect.Slice, reflect.Array:
		for i := 0; i < v.Len() && v.Type().Elem().Kind() != reflect.Uint8; i++ {
			ships = append(ships, shipsIn(v.Index(i))...)
		}
	}
	return ships
}

func TestNobodyIsToldOfAnUnsunkEnemyShip(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		at, kept := open(rapid.SampledFrom(battleship.Presets()).Draw(rt, "rules"))
		seed := engine.Seed(rapid.Uint64().Draw(rt, "seed"))
		seats, watcher := [2]*table.Occupant{at.Sit(t.Context(), engine.One), at.Sit(t.Context(), engine.Two)}, at.Watch(t.Context())
		check := func(s *table.Subscription, own battleship.Fleet) {
			for _, update := range drain(s) {
				known := slices.Concat(own, update.State.Seas[0].Wrecks, update.State.Seas[1].Wrecks)
				for _, ship := range shipsIn(reflect.ValueOf(update)) {
					if !update.State.Outcome.Over() && !slices.Contains(known, ship) {
						rt.Fatalf("%q told of %v", update.Event, ship)
					}
				}
			}
			if _, given := s.Record(); given != s.State().Outcome.Over() {
				rt.Fatalf("a record is given: %v", given)
			}
		}
		for n := range rapid.IntRange(1, 60).Draw(rt, "moves") {
			if err := move(seats[n%2], seed.Branch(n)); err != nil {
				rt.Fatal(err)
			}
			check(watcher, nil)
			for seat := range seats {
				check(seats[seat].Subscription, kept.last().Battleship.Fleets[seat])
			}
		}
	})
}

func TestMovesFromManyWindowsAtOnceGiveALegalRecord(t *testing.T) {
	for i, rules := range battleship.Presets() {
		at, kept := open(rules)
		var windows sync.WaitGroup
		for window := range 6 {
			seat := at.Sit(t.Context(), engine.Seat(window%2))
			signal := make(chan struct{}, 10_000)
			seat.OnUpdate(func() { signal <- struct{}{} })
			windows.Go(func() {
				for n := 0; !seat.State().Outcome.Over(); n++ {
					_ = move(seat, engine.Seed(i).Branch(window).Branch(n)) // most are refused
					<-signal
					drain(seat.Subscription)
				}
			})
		}
		windows.Wait()
		for n, saved := range kept.saves {
			if summary, err := saved.Summary(); err != nil || summary.Outcome.Over() != (n == len(kept.saves)-1) {
				t.Fatalf("%s, save %d: %v, %v", rules.Name, n, summary.Outcome, err)
			}
		}
	}
}

func TestAShotFromASecondWindowForTheSameTurnIsRefused(t *testing.T) {
	at, kept := open(battleship.Classic())
	ann, annAgain, bob := at.Sit(t.Context(), engine.One), at.Sit(t.Context(), engine.One), at.Sit(t.Context(), engine.Two)
	err := errors.Join(move(ann, 1), move(bob, 2), ann.Fire([]battleship.Square{0}), bob.Fire([]battleship.Square{0}))
	if err != nil {
		t.Fatal(err)
	}
	if err := annAgain.Fire([]battleship.Square{1}); err == nil || len(kept.last().Battleship.Volleys) != 2 {
		t.Errorf("the stale shot gave %v", err)
	}
}

func TestAMoveIsSavedBeforeAnybodyIsTold(t *testing.T) {
	at, kept := open(battleship.Classic())
	ann, bob := at.Sit(t.Context(), engine.One), at.Sit(t.Context(), engine.Two)
	if err := errors.Join(move(ann, 1), move(bob, 2)); err != nil {
		t.Fatal(err)
	}
	var saved []int
	at.Watch(t.Context()).OnUpdate(func() { saved = append(saved, len(kept.last().Battleship.Volleys)) })
	if err := ann.Fire([]battleship.Square{0}); err != nil || !slices.Equal(saved, []int{0, 1}) {
		t.Errorf("%v; woken with %v volleys saved", err, saved)
	}
}

// A bubble fails if any goroutine outlives it.
func TestASubscriptionEndsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at, _ := open(battleship.Classic())
		ctx, hangUp := context.WithCancel(t.Context())
		ann, bob, watcher := at.Sit(t.Context(), engine.One), at.Sit(ctx, engine.Two), at.Watch(ctx)
		hangUp()
		synctest.Wait()
		if err := move(ann, 1); err != nil || move(bob, 2) == nil || len(drain(watcher)) > 0 {
			t.Errorf("Ann's move gave %v, or those who left still take part", err)
		}
		if drain(ann.Subscription); ann.State().Presence != [2]table.Presence{table.Present, table.Away} {
			t.Errorf("presence is %v", ann.State().Presence)
		}
	})
}

func TestTwoLevelsPlayAWholeGameWithNoScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		at, kept := open(battleship.Classic())
		for _, seat := range engine.Seats() {
			player.Sit(at.Sit(t.Context(), seat), &player.Level{Player: ai.Player{Level: ai.Normal}}, engine.Seed(seat).Branch, func(job func()) { go job() })
		}
		synctest.Wait()
		at.Close()
		if summary, err := kept.last().Summary(); err != nil || !summary.Outcome.Over() || summary.Resigned || kept.released != 1 {
			t.Errorf("%+v, %v, released %d times", summary, err, kept.released)
		}
	})
}

func TestMarksAreSecretAndOnlyLegalOnesAreKept(t *testing.T) {
	at, _ := open(battleship.Presets()[1])
	ann, bob := at.Sit(t.Context(), engine.One), at.Sit(t.Context(), engine.Two)
	if err := errors.Join(move(ann, 1), move(bob, 2), ann.Mark([]battleship.Square{1, 1, 200, 2, 3, 4, 5, 6})); err != nil {
		t.Fatal(err)
	}
	if drain(ann.Subscription); !slices.Equal(ann.State().Marked, []battleship.Square{1, 2, 3, 4, 5}) {
		t.Errorf("Ann has marked %v", ann.State().Marked)
	}
	if at.Watch(t.Context()).State().Marked != nil || at.Sit(t.Context(), engine.Two).State().Marked != nil || bob.Mark(nil) == nil {
		t.Error("somebody else can see or change the marks")
	}
}
