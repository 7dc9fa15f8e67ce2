package club

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"example.com/warroom/internal/library"
)

// holdDatabase takes the database's write lock on another connection, as another process could.
func (c *testClub) holdDatabase() (release func()) {
	tx := must(c.reader.Begin())
	return func() { check(c.t, tx.Rollback()) }
}

func TestSavingDoesNotWaitForALockedDatabase(t *testing.T) {
	c := newClub(t)
	ann := c.join("Ann")
	release := c.holdDatabase()
	var id library.GameID
	settings := ann.Settings()
	for step := 1; step <= 5; step++ {
		id, settings.WarSpeed = ann.Save(id, warAfter(step)), step
		ann.SaveSettings(settings)
	}
	check(t, errorOf(ann.Trouble())) // a save that had waited would have failed by now
	ann.Release(id)
	release()
	other := c.visit("Ann")
	same(t, "the speed", other.Settings().WarSpeed, 5)
	same(t, "the rounds", roundsOf(other.Claim(id)), 5)
}

func TestALockedDatabaseRefusesAMoveButOnlyDelaysAGameOfWar(t *testing.T) {
	c := newClub(t)
	c.options.WriteWait = 50 * time.Millisecond
	ann := c.join("Ann")
	moves := library.NewSaveHandle(ann)
	sea := moves.Save(attempt(false))
	check(t, ann.Await(sea))

	release := c.holdDatabase()
	changed, _ := ann.Trouble()
	cards := ann.Save("", warAfter(3))
	if moves.SaveAndWait(attempt(true)) == nil {
		t.Error("the move was accepted")
	}
	<-changed
	c.flush(ann.ID())
	moves.Release()
	ann.Release(cards)
	if errorOf(ann.Trouble()) == nil {
		t.Error("the unsaved game of War is not reported")
	}
	release()

	ann.Close()
	check(t, errorOf(ann.Trouble()))
	next := c.visit("Ann")
	same(t, "the rounds", roundsOf(next.Read(cards)), 3)
	same(t, "the shots", must(next.Read(sea)).Battleship.Volleys, attempt(false).Battleship.Volleys)
}

func TestAGameIsNotContinuedWithoutItsUnsavedMoves(t *testing.T) {
	c := newClub(t)
	one, two := c.join("Ann"), c.visit("Ann")
	id, gone := one.Save("", warAfter(1)), one.Save("", warAfter(1))
	c.flush(one.ID())
	check(t, c.exec(`CREATE TRIGGER broken BEFORE UPDATE ON saved BEGIN SELECT raise(ABORT, 'broken'); END`))
	one.Release(one.Save(id, warAfter(2)))
	one.Release(one.Save(gone, warAfter(2)))
	refused(t, errorOf(two.Claim(id)), "not saved yet")
	check(t, two.Delete(gone))
	check(t, c.exec(`DROP TRIGGER broken`))
	same(t, "the rounds", roundsOf(two.Claim(id)), 2)
	same(t, "her games", ids(two), []library.GameID{id})
	check(t, errorOf(one.Trouble()))
}

func TestABacklogWritesOnlyTheLatestOfTheSavesThatWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // which also fails if a goroutine is left
		b, gate := newBacklog(), make(chan struct{})
		var written []int
		for n := range 4 {
			b.add("game", func() error {
				<-gate
				written = append(written, n)
				return nil
			})
			synctest.Wait()
		}
		b.add("other", func() error { return errors.New("full") })
		refused(t, b.await("other"), "full") // without waiting for the first game
		close(gate)
		same(t, "what is left", len(b.flush()), 0)
		same(t, "the writes", written, []int{0, 3})
	})
}
