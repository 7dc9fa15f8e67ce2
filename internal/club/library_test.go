package club

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
)

const today daily.Date = "2026-03-01"

// attempt is a daily sea with no miss, in which one ship or all have been sunk.
func attempt(finished bool) record.Record {
	hidden := daily.Fleet(today)
	game := must(battleship.NewSolo(battleship.Classic(), hidden))
	if !finished {
		hidden = hidden[:1]
	}
	for _, ship := range hidden {
		for _, square := range ship.Squares() {
			must(game.Fire(engine.One, square))
		}
	}
	moves := record.OfBattleship(game, engine.One)
	moves.Daily = string(today)
	return record.Record{Header: record.Header{Players: library.Players([2]string{}, record.Nobody)}, Battleship: moves}
}

func shelved(id membership.GameNumber) library.GameID { return library.GameID(fmt.Sprint(id)) }

func ids(m *Member) (all []library.GameID) {
	games, damaged := m.List()
	for _, game := range games {
		all = append(all, game.ID)
	}
	if damaged != nil {
		panic(fmt.Sprint(damaged))
	}
	return all
}

func TestALibraryHoldsNoUnfinishedFleetOfAnother(t *testing.T) {
	c := newClub(t)
	ann, bob, cy := c.join("Ann"), c.join("Bob"), c.join("Cy")
	over, going, own := shelved(c.beat(ann, bob)), shelved(c.battle(ann, bob)), bob.Save("", attempt(false))
	same(t, "her games", ids(ann), []library.GameID{over})
	same(t, "a third member's games", ids(cy), nil)
	for _, id := range []library.GameID{going, own, "' OR 1 --"} {
		refused(t, errorOf(ann.Read(id)), "you have no game")
		refused(t, errorOf(ann.Claim(id)), "you have no game")
	}
	refused(t, errorOf(ann.Claim(over)), "finished")
	check(t, bob.SetName("Rob"))
	same(t, "the names", must(ann.Read(over)).Names(), [2]string{"Rob", "Ann"})
}

func TestDeletingAGameLeavesItToTheOtherPlayer(t *testing.T) {
	c := newClub(t)
	ann, bob, cy := c.join("Ann"), c.join("Bob"), c.join("Cy")
	first, second := shelved(c.beat(ann, bob)), shelved(c.beat(ann, bob))
	check(t, bob.Delete(first))
	check(t, ann.Delete(second))
	check(t, cy.Delete(first))
	same(t, "her games", ids(ann), []library.GameID{first})
	same(t, "his games", ids(bob), []library.GameID{second})
}

func TestAGameIsOpenInOneWindowAtATime(t *testing.T) {
	c := newClub(t)
	one, two := c.join("Ann"), c.visit("Ann")
	practice := attempt(false)
	practice.Battleship.Practice = true
	id := one.Save("", practice)
	check(t, one.Await(id))
	_, offered := two.Latest()
	same(t, "offered to continue", offered, false)
	refused(t, errorOf(two.Claim(id)), "another window")
	refused(t, two.Delete(id), "another window")
	one.Close()
	must(two.Claim(id))
	check(t, two.Delete(id))
	same(t, "her games", ids(two), nil)
}

func TestTwoWindowsKeepEachOthersSettings(t *testing.T) {
	c := newClub(t)
	one, two := c.join("Ann"), c.visit("Ann")
	want := one.Settings()
	want.Display.NoBell, want.WarSpeed, want.War.FaceDown = true, 5, 1
	for _, step := range []struct {
		window *Member
		change func(*library.Settings)
	}{
		{one, func(s *library.Settings) { s.Display.NoMouse, s.WarSpeed = true, 5 }},
		{two, func(s *library.Settings) { s.Display.NoBell, s.War.FaceDown = true, 1 }},
		{one, func(s *library.Settings) { s.Display.NoMouse = false }},
	} {
		settings := step.window.Settings()
		step.change(&settings)
		step.window.SaveSettings(settings)
	}
	same(t, "the next visit's settings", c.visit("Ann").Settings(), want)
}

func TestEachMemberHasOneAttemptAtTheClubsOwnDailySea(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	same(t, "his sea", bob.DailyFleet(today), ann.DailyFleet(today))
	if reflect.DeepEqual(ann.DailyFleet(today), daily.Fleet(today)) {
		t.Error("the club has the public sea")
	}
	hers, _, err := library.ReserveDaily(ann, today, "Ann")
	check(t, err)
	_, _, err = library.ReserveDaily(c.visit("Ann"), today, "Ann")
	refused(t, err, "another window")
	check(t, hers.SaveAndWait(attempt(true)))
	hers.Release()
	_, existing, err := library.ReserveDaily(ann, today, "Ann")
	check(t, err)
	refused(t, ann.Delete(existing), "cannot be deleted")

	his := library.NewSaveHandle(bob)
	check(t, his.SaveAndWait(attempt(false)))
	same(t, "the board", must(bob.DailyBoard(today)), []membership.DailyScore{{Name: "Ann", Shots: 17}})
	refused(t, errorOf(bob.DailyRecord(today, "Ann")), "finish the day's sea first")
	refused(t, errorOf(ann.DailyRecord(today, "Bob")), "has not finished")
	check(t, his.SaveAndWait(attempt(true)))
	same(t, "her record", must(bob.DailyRecord(today, "ann")).Players[0].Name, "Ann")
}

func TestEachMemberHasTheirOwnCache(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	ann.KeepCached("review", []byte("good"))
	same(t, "the caches", []string{string(ann.Cached("review")), string(bob.Cached("review"))}, []string{"good", ""})
}

func TestAVoidedAttemptLeavesItsBoardAndPassesOnItsWin(t *testing.T) {
	c := newClub(t)
	members := []*Member{c.join("Ann"), c.join("Bob"), c.join("Cat"), c.join("Dan")}
	c.Sweep()
	for i, m := range members {
		check(t, m.Await(m.Save("daily-2026-03-01", attempt(true))))
		check(t, c.exec(`UPDATE saved SET shots = ? WHERE member = ?`, []int{17, 40, 40, 50}[i], m.ID()))
	}
	winners := func() (names []string) {
		for _, it := range slices.Backward(must(members[3].News())) {
			if it.Kind == membership.DailyNews {
				names = append(names, strings.Split(it.Text, " won")[0])
			}
		}
		return slices.Sorted(slices.Values(names))
	}
	c.clock = c.clock.Add(day)
	c.Sweep()
	same(t, "the winner", winners(), []string{"Ann"})
	refused(t, c.Void("2026-03-01-1", "2026-03-01-9"), "none was voided")
	check(t, c.Void(must(c.Attempts())[0].ID))
	same(t, "her attempt", must(c.Attempts())[0], AttemptListing{"2026-03-01-1", today, "Ann", 17, true})
	same(t, "the board", len(must(members[3].DailyBoard(today))), 3)
	same(t, "the winners", winners(), []string{"Bob jointly", "Cat jointly"})
	check(t, errors.Join(c.Remove("Bob", true), c.Remove("Cat", true)))
	same(t, "the winner without them", winners(), []string{"Dan"})
}
