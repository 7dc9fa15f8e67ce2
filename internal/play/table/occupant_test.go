package table_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/play/table"
)

func expectEvents(t *testing.T, s *table.Subscription, want ...table.Event) {
	t.Helper()
	var got []table.Event
	for _, update := range drain(s) {
		got = append(got, update.Event)
	}
	if !slices.Equal(got, want) {
		t.Errorf("told %q, want %q", got, want)
	}
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func latest(o *table.Occupant) table.State {
	drain(o.Subscription)
	return o.State()
}

// battleAgainst seats Ann, who is to shoot, and an opponent of some kind.
func battleAgainst(t *testing.T, kind record.Kind) (at *table.Table, ann, other *table.Occupant, kept *saver) {
	game, kept := placed(battleship.Classic(), 1, engine.One), new(saver)
	game.Players = [2]record.Player{{Name: "Ann", Kind: record.Person}, {Name: "Bob", Kind: kind}}
	at, err := table.Open(game, table.Options{Saver: kept, Now: time.Now, Tossed: true})
	check(t, err)
	ann, other = at.Sit(t.Context(), engine.One), at.Sit(t.Context(), engine.Two)
	expectEvents(t, ann.Subscription, table.Arrived)
	return at, ann, other, kept
}

func TestARematchNeedsAFinishedGameAndBothPeople(t *testing.T) {
	_, ann, bob, kept := battleAgainst(t, record.Guest)
	check(t, ann.AskRematch(), bob.AskRematch(), bob.Resign(), ann.AskRematch())
	if seen := latest(bob); seen.Round != 0 || seen.Rematch != [2]bool{true, false} {
		t.Fatalf("round %d, asked by %v", seen.Round, seen.Rematch)
	}
	check(t, bob.AskRematch())
	seen := latest(ann)
	if seen.Round != 1 || seen.Turn != engine.Two || seen.Tossed || len(seen.Previous) != 5 || kept.released != 1 {
		t.Errorf("the rematch is %+v", seen)
	}
}

func TestAMoveFromBeforeARematchIsRefused(t *testing.T) {
	_, ann, bot, _ := battleAgainst(t, record.Bot)
	check(t, ann.Resign(), ann.AskRematch())
	fleet := battleship.Classic().Scatter(engine.Seed(1).Rand(), nil)
	bot.Forfeit("late")
	bot.Notice(table.Habits{Hiding: "late"})
	if bot.Arrange(fleet) == nil || bot.Place(fleet) == nil {
		t.Error("a fleet for the last game was taken")
	}
	if seen := latest(bot); seen.Forfeit+seen.Noticed.Hiding != "" || seen.Round != 1 {
		t.Errorf("the new game is %+v", seen)
	}
	check(t, bot.Place(fleet))
}

func TestOnlyTheFirstLineOfABotsReportEntersTheRecord(t *testing.T) {
	_, ann, bot, kept := battleAgainst(t, record.Bot)
	const report = "it crashed\n/home/ann/bot.py, line 3"
	bot.Forfeit(report)
	bot.Forfeit("again")
	expectEvents(t, ann.Subscription, table.Forfeited)
	if saved := kept.last().Battleship.Forfeit; saved != "it crashed" || ann.State().Forfeit != report {
		t.Errorf("saved %q, and told %q", saved, ann.State().Forfeit)
	}
}

func TestAProgramsFleetIsSavedOnlyOnceAPersonHasMoved(t *testing.T) {
	at, kept := open(battleship.Classic())
	ann, bot, watcher := at.Sit(t.Context(), engine.One), at.Sit(t.Context(), engine.Two), at.Watch(t.Context())
	bot.Forfeit("it did not start")
	expectEvents(t, ann.Subscription, table.Arrived, table.Forfeited)
	ann.Retry()
	if check(t, bot.Place(battleship.Classic().Scatter(engine.Seed(1).Rand(), nil))); len(kept.saves) > 0 {
		t.Error("the game is saved")
	}
	drain(bot.Subscription)
	drain(watcher)
	check(t, move(ann, 1))
	expectEvents(t, ann.Subscription, table.FleetChanged, table.FleetConfirmed)
	expectEvents(t, bot.Subscription, table.BattleBegan)
	expectEvents(t, watcher, table.BattleBegan)
}

func TestATipIsCountedOnceATurnAndOnlyWhereItIsAllowed(t *testing.T) {
	_, ann, level, _ := battleAgainst(t, record.Hard)
	check(t, ann.TakeTip(), ann.TakeTip(), ann.Fire([]battleship.Square{0}), level.Fire([]battleship.Square{0}), ann.TakeTip())
	if tips := latest(ann).Tips; tips != [2]int{2, 0} || level.TakeTip() == nil {
		t.Errorf("the tips are %v", tips)
	}
}

func TestOthersAreToldWhoComesAndGoes(t *testing.T) {
	at, ann, bob, _ := battleAgainst(t, record.Guest)
	bob.Suspend(true)
	if at.Rename(engine.Two, "Rob"); latest(ann).Presence[engine.Two] != table.Suspended || ann.State().Names[engine.Two] != "Rob" {
		t.Errorf("Ann sees %+v", ann.State())
	}
	check(t, bob.Resign(), bob.AskRematch())
	drain(ann.Subscription)
	cy := at.TakeSeat(t.Context(), engine.Two)
	expectEvents(t, ann.Subscription, table.SeatTaken)
	expectEvents(t, cy.Subscription)
	bob.Leave()
	check(t, cy.Introduce("Cy"))
	if seen := latest(ann); seen.Rematch[engine.Two] || seen.Names[engine.Two] != "Cy" {
		t.Errorf("Ann sees %+v", seen)
	}
}

func TestASharedSeatFollowsTheKeyboardAndNoOtherDoes(t *testing.T) {
	at, _ := open(battleship.Classic())
	both, ann := at.SitBoth(t.Context()), at.Sit(t.Context(), engine.One)
	check(t, move(both, 1))
	if bob := both.PassKeyboard(); bob.Seat != engine.Two || bob.Fleet != nil || ann.PassKeyboard().Seat != engine.One {
		t.Errorf("the keyboard shows %+v", bob)
	}
}

func TestAClosedTableTakesNoMove(t *testing.T) {
	at, ann, bob, kept := battleAgainst(t, record.Bot)
	check(t, at.Forfeit(engine.One, "late", func() bool { return false }))
	at.Cancel(errors.New("it has lapsed"))
	bob.Forfeit("late")
	if expectEvents(t, ann.Subscription, table.Cancelled); fmt.Sprint(ann.Resign()) != "it has lapsed" || len(kept.saves) > 0 {
		t.Errorf("saved %v", kept.saves)
	}
}

// stuckKeeper tells of each save, and waits to be let go.
type stuckKeeper chan struct{}

func (k stuckKeeper) Save(table.Game) error { k <- struct{}{}; <-k; return nil }
func (stuckKeeper) Release()                {}

func TestLookingAtATableNeverWaitsForASaveOrShowsAnUnsavedMove(t *testing.T) {
	stuck, fired := make(stuckKeeper), make(chan error)
	at, err := table.Open(placed(battleship.Classic(), 1, engine.One), table.Options{Saver: stuck, Now: time.Now})
	check(t, err)
	ann := at.Sit(t.Context(), engine.One)
	go func() { fired <- ann.Fire([]battleship.Square{0}) }()
	<-stuck
	watcher := at.Watch(t.Context())
	at.Sit(t.Context(), engine.Two).Leave()
	if drain(watcher); len(watcher.State().Volleys)+len(latest(ann).Volleys) > 0 {
		t.Error("the shot is shown")
	}
	stuck <- struct{}{}
	check(t, <-fired)
	expectEvents(t, watcher, table.TurnPassed)
}

func TestAWatcherOrASecondWindowThatLeavesTakesNoRematchBack(t *testing.T) {
	at, ann, bob, _ := battleAgainst(t, record.Guest)
	check(t, ann.Resign(), ann.AskRematch())
	at.Watch(t.Context()).Leave()
	at.Sit(t.Context(), engine.One).Leave()
	if !latest(bob).Rematch[engine.One] {
		t.Error("Ann's offer is gone")
	}
	if ann.Leave(); latest(bob).Rematch[engine.One] {
		t.Error("Ann's offer outlasts her")
	}
}
