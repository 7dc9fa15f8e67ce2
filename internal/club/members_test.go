package club

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/library"
)

func TestNames(t *testing.T) {
	c := newClub(t)
	zoe, newcomer := c.join("Zoë Li"), c.visit("new")
	for words, names := range map[string][]string{
		"is taken":             {"ZOË LI", " zoëli ", "Zoe\u0308  Li", "Ｚoë Li", "Zo\u200dë Li", "\x1b[1mZoë\tLi"},
		"nobody can be called": {"Easy", "mas ter", "anybody"},
		"needs a letter":       {"", " ", "\x1b[2J\a", "..."},
		"columns wide":         {strings.Repeat("a", 1000)},
	} {
		for _, name := range names {
			refused(t, newcomer.SetName(name), words)
		}
	}
	check(t, newcomer.SetName("\x1b]0;title\aB\x00o\u202eb\r\n"))
	same(t, "the others", must(zoe.Opponents())[0].Name, "Bob")
	same(t, "how many", len(must(zoe.Opponents())), 1)

	otherWindow := c.visit("Zoë Li")
	check(t, zoe.SetName("ZOË LI"))
	same(t, "the name in another window", otherWindow.Settings().Names[0], "ZOË LI")
}

func TestOnlyThePresentCodeLetsAKeyJoin(t *testing.T) {
	c := newClub(t)
	old, typing := must(c.Code()), c.visit("typing")
	c.join("Ann")
	code := must(c.NewCode())
	refused(t, typing.SetName("Bob"), "replaced")
	same(t, "the old code", errorOf(c.try("new", old)), ErrStranger)
	check(t, errorOf(c.try("new", strings.ToLower(code))))
	check(t, errorOf(c.try("Ann", old)))
}

func TestALinkCodeWorksOnceWithinTenMinutes(t *testing.T) {
	c := newClub(t)
	ann := c.join("Ann")
	check(t, c.SetLine("CODE"))
	replaced, code := must(ann.Link()), must(c.Link("ann"))
	same(t, "a replaced link", errorOf(c.try("laptop", replaced)), ErrStranger)
	c.clock = c.clock.Add(linkLife - time.Second)
	failed, _ := atOnce(func() error { return errorOf(c.try("laptop", code)) }, func() error { return errorOf(c.try("phone", code)) })
	same(t, "keys refused", failed, 1)

	late := must(ann.Link())
	c.clock = c.clock.Add(linkLife)
	same(t, "a late link", errorOf(c.try("tablet", late)), ErrStranger)
	same(t, "keys", len(must(ann.Keys())), 2)
}

func TestAMemberAlwaysKeepsAKey(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	check(t, c.SetLine("CODE"))
	laptop := must(c.try("laptop", must(ann.Link())))
	refused(t, ann.RemoveKey("Ann"), "connected with that key")
	check(t, bob.RemoveKey("Ann"))
	check(t, ann.RemoveKey("laptop"))
	check(t, laptop.RemoveKey("Ann"))
	same(t, "a link for the removed key", errorOf(laptop.Link()), ErrRemoved)
	c.Sweep()
	same(t, "the removed key's visit", context.Cause(laptop.Context()), ErrRemoved)
	same(t, "the other visit", ann.Context().Err(), nil)
}

func TestARemovedMemberIsPutOutAndLosesTheirBattles(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	id := c.battle(ann, bob, hits[:len(hits)-1]...)
	c.sitAnd(ann, id, false, misses...)
	nearlyWon := must(bob.Sit(t.Context(), id))
	sent, received := must(bob.Challenge("", classic)), must(ann.Challenge("Bob", classic))
	owner := openClub(t, c.path)
	check(t, owner.Remove("bob", false))

	// Until the next sweep Bob is still connected, and his games are still listed.
	refused(t, nearlyWon.Fire(hits[len(hits)-1:]), "Bob has left the club")
	refused(t, ann.Accept(sent), "withdrawn")
	refused(t, bob.Accept(received), ErrRemoved.Error())
	refused(t, errorOf(bob.Challenge("", classic)), ErrRemoved.Error())
	refused(t, bob.Await(bob.Save("", attempt(false))), ErrRemoved.Error())
	check(t, errorOf(json.Marshal(must(ann.Lobby()))))

	c.clock = c.clock.Add(time.Hour) // time for which the server was down does not save him
	c.Sweep()
	same(t, "his visit", context.Cause(bob.Context()), ErrRemoved)
	same(t, "his next visit", errorOf(c.try("Bob", "bob")), ErrStranger)
	same(t, "her lobby", listed(ann), "")
	same(t, "the ladder", ladder(ann), "[{Ann 1662.31 290.32 1 1 true}]")
	same(t, "the reason", catchUp(nearlyWon).Reason, "left the club")
	refused(t, c.visit("another Bob").SetName("Bob"), "in the last 30 days")
	refused(t, owner.Remove("Cy", false), "no member is called Cy")
}

func TestLimits(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	fill := func(count int, insert string) {
		check(t, c.exec(fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d) INSERT INTO %s FROM n`, count, insert)))
	}
	fill(MaxKeys-1, `keys SELECT i, 1, 0`)
	refused(t, errorOf(ann.Link()), "20 keys")

	for range 3 {
		must(bob.Challenge("", classic))
	}
	refused(t, errorOf(bob.Challenge("", classic)), "3 such challenges")
	fill(MaxGames, `games (one, stage, needs, moved, deadline, rules, record) SELECT 1, 'battle', 1, 0, 1, '{}', x''`)
	refused(t, errorOf(ann.Challenge("Bob", classic)), "100 unfinished games")
	refused(t, ann.Accept(1), "100 unfinished games")

	fill(MaxSaved, `saved (member, id, finished, moved, attempt, shots, record) SELECT 1, i, 1, 0, NULL, 0, x''`)
	refused(t, ann.Await(ann.Save("", attempt(false))), "5000 saved games")

	fill(MaxMembers-2, `members (name, folded, joined) SELECT i, i, 0`)
	refused(t, c.visit("Cy").SetName("Cy"), "the club is full")
}

func TestARemovedKeyCanDoNothing(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	check(t, c.SetLine("CODE"))
	won := c.beat(ann, bob)
	lost := must(c.try("lost", must(ann.Link())))
	link, challenge := must(lost.Link()), must(ann.Challenge("Bob", battleship.Classic()))
	check(t, ann.RemoveKey("lost"))
	same(t, "its link", errorOf(c.try("lost", link)), ErrStranger)
	same(t, "withdrawing", lost.Cancel(challenge), ErrRemoved)
	same(t, "deleting", lost.Delete(library.GameID(fmt.Sprint(won))), ErrRemoved)
	lost.SaveSettings(library.Tidy(library.Settings{Opponent: library.Master}))
	same(t, "her settings", c.visit("Ann").Settings().Opponent, library.Normal)
}

func TestASpentCodeStartsNoSecondMemberInAnOpenClub(t *testing.T) {
	c := newClub(t)
	same(t, "a spent code", errorOf(c.Visit(t.Context(), Visitor{Fingerprint: "new", User: "z4f-xae-n2x", Open: true})), ErrWrongCode)
}

func TestAMemberIsNotTakenForAFormerOneOfTheirName(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("ann"), c.join("Bob")
	c.beat(bob, ann)
	check(t, c.Remove("ann", false))
	c.clock = c.clock.AddDate(0, 0, 30)
	check(t, bob.SetName("Ann"))
	games, _ := bob.List()
	same(t, "the players", games[0].Names(), [2]string{"Former member", "Ann"})
}
