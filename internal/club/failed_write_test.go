package club

import (
	"context"
	"database/sql/driver"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"modernc.org/sqlite"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
)

// writesLeft counts down to the write that fails.
var writesLeft atomic.Int64

func init() {
	sqlite.MustRegisterScalarFunction("write_fails", 0, func(*sqlite.FunctionContext, []driver.Value) (driver.Value, error) {
		return writesLeft.Add(-1) == 0, nil
	})
}

// failWrite makes the nth row that is written from now on fail as on a full
// disk: SQLite rolls the whole transaction back by itself.
func (c *testClub) failWrite(n int64) {
	writesLeft.Store(n)
	check(c.t, run(c.writer, `PRAGMA synchronous = off`))
	const tables = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`
	for _, table := range must(rows(c.reader, oneField[string], tables)) {
		for _, verb := range []string{"INSERT", "UPDATE", "DELETE"} {
			check(c.t, run(c.writer, fmt.Sprintf(`CREATE TEMP TRIGGER %[1]s_%[2]s BEFORE %[1]s ON %[2]s
				BEGIN SELECT RAISE(ROLLBACK, 'disk I/O error') WHERE write_fails(); END`, verb, table)))
		}
	}
}

// failEachWrite runs a story once with no failure, and then once for each of its
// writes. The story must come to the same end every time.
func failEachWrite(t *testing.T, before func(*testClub), story func(*testClub) string) {
	start := newClub(t)
	before(start)
	check(t, run(start.writer, `PRAGMA wal_checkpoint(truncate)`))
	var want string
	for n := int64(0); n == 0 || writesLeft.Load() <= 0; n++ {
		c := restore(t, start.path)
		c.clock = start.clock
		c.failWrite(n)
		if got := story(c); n == 0 {
			want = got
		} else if got != want {
			t.Fatalf("with write %d failing:\n%s\nwant:\n%s", n, got, want)
		}
	}
	writesLeft.Store(0)
}

// twice does what a person would who is told that something has failed.
func (c *testClub) twice(try func() error) {
	if try() != nil {
		check(c.t, try())
	}
}

// outcome describes every result, rating and deadline.
func (c *testClub) outcome() string {
	unfinishedGames := must(rows(c.reader, oneField[string], `SELECT stage || needs || ' ' || deadline FROM games WHERE `+unfinished))
	return fmt.Sprint(must(c.Games()), must(c.Members()), must(resultsAfter(c.reader, 0)), unfinishedGames)
}

func TestAGameFiredAheadSurvivesEachFailedWrite(t *testing.T) {
	var id membership.GameNumber
	failEachWrite(t, func(c *testClub) {
		id = must(c.join("Ann").Challenge("", classic))
		c.join("Bob")
	}, func(c *testClub) (story string) {
		ann, bob := c.visit("Ann"), c.visit("Bob")
		visit := func(m *Member, hides bool, shots []battleship.Square) {
			ctx, leave := context.WithCancel(t.Context())
			defer c.awaitNoTables()
			defer leave()
			seat := must(m.Sit(ctx, id))
			if hides {
				c.twice(func() error { return seat.Arrange(fleet) })
				c.twice(seat.Confirm)
			}
			for i := 0; i < len(shots) && !catchUp(seat).Outcome.Over(); i++ {
				c.twice(func() error { return seat.Fire(shots[i : i+1]) })
			}
			c.clock = c.clock.Add(time.Second)
			story += c.outcome()
		}
		visit(ann, true, nil)
		c.twice(func() error { return bob.Accept(id) })
		visit(bob, true, hits)
		visit(ann, false, misses)
		same(t, "the ranks", ranks(ann), []string{"Bob?", "Ann?"})
		return story
	})
}

// threeGames leaves a result, a battle that waits for Ann, and a challenge.
func threeGames(c *testClub) {
	ann, bob := c.join("Ann"), c.join("Bob")
	c.beat(ann, bob)
	c.sitAnd(ann, c.battle(ann, bob, misses[:3]...), false, misses[0])
	must(bob.Challenge("", classic))
	c.Sweep()
}

func TestNoTimeIsLostToDowntimeWhicheverWriteFails(t *testing.T) {
	failEachWrite(t, threeGames, func(c *testClub) string {
		c.clock = c.clock.Add(4 * day)
		c.Sweep()
		same(t, "results", len(must(c.Games())), 1)
		c.Sweep()
		return c.outcome()
	})
}

func TestASweepSurvivesEachFailedWrite(t *testing.T) {
	failEachWrite(t, func(c *testClub) {
		threeGames(c)
		c.runFor(patience - sweepEvery)
	}, func(c *testClub) string {
		c.runFor(sweepEvery)
		c.runFor(sweepEvery) // for a failed write, everybody is given the time since the last sweep
		c.runFor(2 * sweepEvery)
		games := must(c.Games())
		same(t, "what is left", listed(c.visit("Ann")), "")
		return fmt.Sprint(len(games), games[1].Winner, games[1].Ending, ladder(c.visit("Ann")))
	})
}

func TestARemovalSurvivesEachFailedWrite(t *testing.T) {
	for _, void := range []bool{false, true} {
		failEachWrite(t, threeGames, func(c *testClub) string {
			before := c.outcome()
			if c.Remove("Bob", void) != nil {
				same(t, "after a failure", c.outcome(), before)
				check(t, c.Remove("Bob", void))
			}
			c.Sweep()
			c.Sweep()
			return c.outcome()
		})
	}
}

func TestAPlayerWhoseMoveFailsLosesNoTimeByIt(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	seat := must(bob.Sit(t.Context(), c.battle(bob, ann, misses[0])))
	c.runFor(patience - sweepEvery)
	c.failWrite(1)
	refused(t, seat.Fire(misses[:1]), "could not be saved")
	c.runFor(sweepEvery)
	same(t, "his lobby", listed(bob), "move")
}
