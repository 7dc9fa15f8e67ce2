package club

import (
	"context"
	"errors"
	"log/slog"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/play/table"
)

func TestAChallengeIsDeclinedOrWithdrawnOnlyByItsPlayers(t *testing.T) {
	c := newClub(t)
	ann, bob, cy := c.join("Ann"), c.join("Bob"), c.join("Cy")
	refused(t, errorOf(ann.Challenge("ann", classic)), "yourself")
	refused(t, errorOf(ann.Challenge("Di", classic)), "no member is called Di")
	refused(t, errorOf(ann.Challenge("Bob", battleship.Rules{})), "")

	id := must(ann.Challenge("bob", classic))
	<-bob.Calls()
	same(t, "his notices", bob.Notices(), []string{"Ann challenges you."})
	same(t, "the lobbies", []string{listed(ann), listed(bob), listed(cy)}, []string{"sent", "challenge", ""})
	for _, err := range []error{ann.Accept(id), cy.Accept(id), cy.Cancel(id), errorOf(cy.Sit(t.Context(), id)), errorOf(bob.Sit(t.Context(), id))} {
		refused(t, err, "")
	}
	seat := must(ann.Sit(t.Context(), id))
	check(t, bob.Cancel(id))
	update, _ := seat.Next(nil)
	same(t, "the event at her table", update.Event, table.Cancelled)
	same(t, "her notices", ann.Notices(), []string{"Bob has declined your challenge."})

	id = must(ann.Challenge("", classic))
	check(t, ann.Cancel(id))
	refused(t, cy.Accept(id), "withdrawn")
}

func TestOfTwoWhoAcceptAtOnceOneGetsTheGame(t *testing.T) {
	c := newClub(t)
	ann, bob, cy := c.join("Ann"), c.join("Bob"), c.join("Cy")
	id := must(ann.Challenge("", classic))
	failed, err := atOnce(func() error { return bob.Accept(id) }, func() error { return cy.Accept(id) })
	same(t, "refusals", failed, 1)
	refused(t, err, "has just been taken")
	same(t, "their lobbies", listed(bob)+listed(cy), "move")
	refused(t, ann.Cancel(id), "just been accepted")
}

func TestTwoWhoAskForEachOtherAtOnceGetOneGame(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	_, err := atOnce(func() error { return errorOf(ann.Play("Bob", classic)) }, func() error { return errorOf(bob.Play("Ann", classic)) })
	check(t, err)
	same(t, "the game", must(ann.Play("Bob", classic)), must(bob.Play("Ann", classic)))
	same(t, "the lobbies", []string{listed(ann), listed(bob)}, []string{"move", "move"})
}

func TestAGameFiredAheadTakesThreeVisitsAndIsRated(t *testing.T) {
	c := newClub(t)
	ann, bob, cy := c.join("Ann"), c.join("Bob"), c.join("Cy")
	id := c.battle(bob, ann, append(misses[:1:1], hits...)...)
	c.sitAnd(bob, id, false, hits[0])
	same(t, "the lobbies", []string{listed(ann), listed(bob), listed(cy)}, []string{"waiting", "move", "watch"})
	same(t, "his game", must(cy.GameOf("bob")), id)

	end := c.sitAnd(bob, id, false, misses...)
	same(t, "the outcome", end.Outcome, engine.WinFor(engine.Two))
	same(t, "her notices", ann.Notices(), []string{"You have won your game with Bob."})
	c.sitAnd(ann, id, false)
	c.runFor(patience)
	same(t, "the ladder", ladder(cy), annHasBeatenBob)
	same(t, "the lobbies", listed(ann)+listed(bob)+listed(cy), "")
}

func TestASpectatorSeesNoFleetAndNoShotAhead(t *testing.T) {
	c := newClub(t)
	id := c.battle(c.join("Ann"), c.join("Bob"), misses...)
	watching := must(c.join("Cy").Watch(t.Context(), id))
	_, hasRecord := watching.Record()
	if seen := watching.State(); hasRecord || seen.Fleet != nil || len(seen.Volleys) > 1 {
		t.Errorf("a spectator sees %+v", seen)
	}
}

func TestOfTwoWindowsThatFireAtOnceOneIsRefused(t *testing.T) {
	c := newClub(t)
	id := c.battle(c.join("Ann"), c.join("Bob"))
	one, two := must(c.visit("Ann").Sit(t.Context(), id)), must(c.visit("Ann").Sit(t.Context(), id))
	failed, err := atOnce(func() error { return one.Fire(hits[:1]) }, func() error { return two.Fire(hits[1:2]) })
	same(t, "refusals", failed, 1)
	refused(t, err, "another window")
}

func TestWhoeverKeepsABattleWaitingLosesIt(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	id := c.battle(bob, ann, misses[:3]...)
	c.sitAnd(bob, id, false, misses[0])
	c.runFor(patience / 2)
	c.sitAnd(bob, id, false, misses[1]) // her reply is waiting, so he gets no new time
	c.sitAnd(ann, id, false, misses[3]) // a shot ahead gives him no more time

	c.clock = c.clock.Add(24 * time.Hour) // the server is down
	c.Sweep()
	c.runFor(patience/2 - sweepEvery)
	same(t, "his lobby just in time", listed(bob), "move")
	c.runFor(sweepEvery)
	same(t, "the ladder", ladder(ann), annHasBeatenBob)
	same(t, "the reason", c.sitAnd(bob, id, false).Reason, "ran out of time")
}

func TestAGameWithoutBothFleetsLapses(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	must(ann.Challenge("", classic))
	accepted := must(ann.Challenge("Bob", classic))
	c.sitAnd(ann, accepted, true)
	c.runFor(patience / 2)
	check(t, bob.Accept(accepted))
	c.runFor(patience / 2)
	same(t, "her lobby", listed(ann), "waiting")
	same(t, "her notices", ann.Notices(), []string{"Your open challenge has lapsed."})
	c.runFor(patience / 2)
	same(t, "her notices", ann.Notices(), []string{"Your game with Bob has lapsed, with no result."})
	same(t, "what is left", listed(ann)+listed(bob)+ladder(ann), "[]")
}

func TestTheLobbyFollowsWhoIsHere(t *testing.T) {
	c := newClub(t)
	ann := c.join("Ann")
	changes := ann.Changes(t.Context())
	bob := c.join("Bob")
	<-changes
	same(t, "here", must(ann.Lobby()).Here, []string{"Bob"})
	bob.Close()
	defer must(c.Visit(t.Context(), Visitor{Fingerprint: "Bob", Script: true})).Close()
	same(t, "here, while a script runs", must(ann.Lobby()).HereCount, 0)
}

func TestAMoveMadeJustInTimeIsNotForfeited(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	id := c.battle(bob, ann, misses[0])
	c.runFor(patience - sweepEvery)
	asTheSweepSawIt := must(gameOf(c.reader, id))
	c.sitAnd(bob, id, false, misses[:2]...)
	check(t, c.forfeit(asTheSweepSawIt))
	same(t, "the stage", must(gameOf(c.reader, id)).stage, battle)
}

func TestATableThatHasBeenLetGoTakesNoMove(t *testing.T) {
	c := newClub(t)
	id := c.battle(c.join("Ann"), c.join("Bob"))
	ctx, letGo := context.WithCancel(t.Context())
	seat := must(c.tableOf(ctx, id)).Sit(t.Context(), engine.One)
	letGo()
	c.awaitNoTables()
	refused(t, seat.Resign(), "")
	same(t, "the stage", must(gameOf(c.reader, id)).stage, battle)
}

func TestOnlyAMemberWhoIsNotAtTheTableIsCalledToIt(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	atTable, away := c.battle(ann, bob), c.battle(ann, bob)
	must(ann.Sit(t.Context(), atTable))
	ann.Notices()
	check(t, must(bob.Sit(t.Context(), atTable)).Resign())
	same(t, "her notices at the table", ann.Notices(), nil)
	check(t, must(bob.Sit(t.Context(), away)).Resign())
	same(t, "her notices", ann.Notices(), []string{"You have won your game with Bob."})
}

func TestTheLogGivesAGamesTrueEnding(t *testing.T) {
	c, log := newClub(t), new(strings.Builder)
	c.options.Log = slog.New(slog.NewTextHandler(log, nil))
	ann, bob := c.join("Ann"), c.join("Bob")
	c.sitAnd(bob, c.battle(bob, ann, hits...), false, misses...)
	c.resign(ann, c.battle(ann, bob))
	late := must(ann.Challenge("Bob", classic))
	check(t, bob.Accept(late))
	for _, m := range []*Member{ann, bob} {
		seat := must(m.Sit(t.Context(), late))
		check(t, errors.Join(seat.Arrange(fleet), seat.Confirm()))
	}
	check(t, must(bob.Sit(t.Context(), late)).Fire(misses[:1]))
	c.runFor(patience)
	same(t, "the endings", regexp.MustCompile(`winner.*`).FindAllString(log.String(), -1), []string{
		"winner=Ann loser=Bob ending=sunk", "winner=Bob loser=Ann ending=resigned", "winner=Bob loser=Ann ending=time",
	})
}

func TestAGameThatIsStuckHoldsUpNoOther(t *testing.T) {
	c := newClub(t)
	ann, bob, cy := c.join("Ann"), c.join("Bob"), c.join("Cy")
	stuck, other := c.battle(ann, bob), c.battle(ann, cy)
	ctx, letGo := context.WithCancel(t.Context())
	at, entered, release := must(c.tableOf(ctx, stuck)), make(chan struct{}), make(chan struct{})
	var working sync.WaitGroup
	working.Go(func() {
		_ = at.Forfeit(engine.One, "", func() bool { close(entered); <-release; return false })
	})
	<-entered
	same(t, "what a spectator sees of it", must(cy.Watch(ctx, stuck)).State().Firing(), true)
	letGo() // its closing waits for the move
	check(t, must(cy.Sit(t.Context(), other)).Resign())
	close(release)
	working.Wait()
}

func TestALockedDatabaseRefusesEveryMoveInWords(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	var moves []func() error
	for _, id := range []membership.GameNumber{c.battle(ann, bob), c.battle(ann, bob), c.battle(ann, bob)} {
		moves = append(moves, must(ann.Sit(t.Context(), id)).Resign)
	}
	lock := must(openClub(t, c.path).writer.Begin())
	c.options.WriteWait = 50 * time.Millisecond
	for _, move := range moves {
		refused(t, move(), "locked by another program")
	}
	failed, _ := atOnce(moves...)
	same(t, "refusals", failed, 3)

	check(t, lock.Rollback())
	c.options.WriteWait = time.Minute
	_, err := atOnce(moves...)
	check(t, err)
}

func TestAGameNeedsWhoeverHasYetToHideAndThenCallsWhoeverIsToShoot(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	id := must(ann.Challenge("Bob", classic))
	needed := func() []bool { return []bool{must(ann.Stakes(id)).Needed, must(bob.Stakes(id)).Needed} }
	ctx, leave := context.WithCancel(t.Context())
	seat := must(ann.Sit(ctx, id))
	check(t, seat.Arrange(fleet[:1]))
	same(t, "before he accepts", needed(), []bool{true, false})
	check(t, errors.Join(bob.Accept(id), seat.Arrange(fleet[:2])))
	same(t, "once he has", needed(), []bool{true, true})
	leave()
	c.sitAnd(bob, id, true)
	same(t, "once he has hidden", needed(), []bool{true, false})

	c.sitAnd(ann, id, true, misses[:2]...)
	same(t, "his notices", bob.Notices(), []string{"It is your move against Ann."})
	ann.Notices()
	c.sitAnd(bob, id, false, misses[:3]...)
	same(t, "her notices", ann.Notices(), []string{"It is your move against Bob."})
	same(t, "the volleys in his lobby", must(bob.Lobby()).Waiting[0].Volleys, len(must(bob.Watch(t.Context(), id)).State().Volleys))
}

func TestAGameThatGoesOnJustInTimeDoesNotLapse(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	accepted, fired := must(ann.Challenge("Bob", classic)), c.battle(ann, bob)
	asTheSweepSawThem := []gameRow{must(gameOf(c.reader, accepted)), must(gameOf(c.reader, fired))}
	check(t, bob.Accept(accepted))
	c.sitAnd(bob, fired, false, misses[0])
	for _, late := range asTheSweepSawThem {
		refused(t, c.lapse(late), "went on")
	}
}

func TestABattleWithNoShotIsNotOfferedToWatch(t *testing.T) {
	c := newClub(t)
	c.battle(c.join("Ann"), c.join("Bob"))
	same(t, "the lobby", listed(c.join("Cy")), "")
}
