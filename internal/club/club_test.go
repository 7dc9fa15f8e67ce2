package club

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/play/table"
)

// must returns the result of a call that the test needs to work.
func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func errorOf[T any](_ T, err error) error { return err }

// atOnce runs calls together, and joins their errors.
func atOnce(calls ...func() error) (failed int, err error) {
	errs := make([]error, len(calls))
	var running sync.WaitGroup
	for i, call := range calls {
		running.Go(func() { errs[i] = call() })
	}
	running.Wait()
	errs = slices.DeleteFunc(errs, func(err error) bool { return err == nil })
	return len(errs), errors.Join(errs...)
}

const patience = time.Minute

// testClub is a club whose clock moves only when a test moves it.
type testClub struct {
	*Club
	t     testing.TB
	clock time.Time
}

func newClub(t testing.TB) *testClub { return openClub(t, filepath.Join(t.TempDir(), "club.db")) }

func openClub(t testing.TB, path string) *testClub {
	c := &testClub{t: t, clock: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)}
	c.Club = must(Open(path, Options{Patience: patience, WriteWait: time.Minute, Now: func() time.Time { return c.clock }}))
	t.Cleanup(func() { check(t, c.Close()) })
	return c
}

// runFor lets time pass with the server up.
func (c *testClub) runFor(span time.Duration) {
	for ; span > 0; span -= sweepEvery {
		c.clock = c.clock.Add(sweepEvery)
		c.Sweep()
	}
}

func (c *testClub) try(key, user string) (*Member, error) {
	m, err := c.Visit(c.t.Context(), Visitor{Fingerprint: key, User: user})
	if err == nil {
		c.t.Cleanup(m.Close)
	}
	return m, err
}

// visit comes with the code, and a key whose fingerprint is given.
func (c *testClub) visit(key string) *Member { return must(c.try(key, must(c.Code()))) }

// join makes a member, whose key's fingerprint is their name.
func (c *testClub) join(name string) *Member {
	m := c.visit(name)
	check(c.t, m.SetName(name))
	return m
}

var (
	classic = battleship.Classic()
	fleet   = classic.Scatter(rand.New(rand.NewPCG(1, 1)), nil)

	hits, misses = hullsAndWater()
)

func hullsAndWater() (hulls, water []battleship.Square) {
	for _, ship := range fleet {
		hulls = append(hulls, ship.Squares()...)
	}
	for square := range battleship.Square(battleship.Squares) {
		if !slices.Contains(hulls, square) {
			water = append(water, square)
		}
	}
	return hulls, water[:len(hulls)+3]
}

func catchUp(seat *table.Occupant) table.State {
	for more := true; more; {
		_, more = seat.Next(nil)
	}
	return seat.State()
}

// sitAnd is one visit to a table. It returns what the member saw last.
func (c *testClub) sitAnd(m *Member, id membership.GameNumber, hides bool, shots ...battleship.Square) table.State {
	c.t.Helper()
	ctx, leave := context.WithCancel(c.t.Context())
	defer c.awaitNoTables()
	defer leave()
	seat := must(m.Sit(ctx, id))
	if hides {
		check(c.t, errors.Join(seat.Arrange(fleet), seat.Confirm()))
	}
	for _, shot := range shots {
		if !catchUp(seat).Outcome.Over() {
			check(c.t, seat.Fire([]battleship.Square{shot}))
		}
	}
	return catchUp(seat)
}

// awaitNoTables waits until every game is only in the database.
func (c *testClub) awaitNoTables() {
	for open := 1; open > 0; time.Sleep(100 * time.Microsecond) {
		c.mu.Lock()
		open = len(c.tables) + len(c.sitting)
		c.mu.Unlock()
	}
}

// battle begins a game, in which the second member fires some shots.
func (c *testClub) battle(one, two *Member, shots ...battleship.Square) membership.GameNumber {
	name, _ := two.Name()
	id := must(one.Challenge(name, classic))
	c.sitAnd(one, id, true)
	check(c.t, two.Accept(id))
	c.sitAnd(two, id, true, shots...)
	return id
}

// beat plays a game in which both fire once, and the loser resigns.
func (c *testClub) beat(winner, loser *Member) membership.GameNumber {
	id := c.battle(loser, winner, hits[0])
	c.sitAnd(loser, id, false, misses[0])
	c.resign(loser, id)
	return id
}

func (c *testClub) resign(m *Member, id membership.GameNumber) {
	ctx, leave := context.WithCancel(c.t.Context())
	defer c.awaitNoTables()
	defer leave()
	check(c.t, must(m.Sit(ctx, id)).Resign())
}

// listed names the lists of a member's lobby that hold a game, once for each game.
func listed(m *Member) string {
	l := must(m.Lobby())
	return strings.TrimSpace(strings.Repeat("move ", len(l.YourMove)) + strings.Repeat("challenge ", len(l.Challenges)) +
		strings.Repeat("sent ", len(l.Sent)) + strings.Repeat("waiting ", len(l.Waiting)) + strings.Repeat("watch ", len(l.Watch)))
}

func ladder(m *Member) string { return fmt.Sprint(must(m.Ladder())) }

const annHasBeatenBob = "[{Ann 1662.31 290.32 1 1 true} {Bob 1337.69 290.32 1 0 true}]"

func (c *testClub) void(games ...membership.GameNumber) error {
	return c.Void(strings.Fields(strings.Trim(fmt.Sprint(games), "[]"))...)
}
