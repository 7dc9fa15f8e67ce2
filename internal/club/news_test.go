package club

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/warroom/internal/club/membership"
)

func texts(news []membership.News) []string {
	all := []string{}
	for _, it := range news {
		all = append(all, it.Text)
	}
	return all
}

func away(m *Member) []string { return texts(must(m.Lobby()).Away) }

func TestWhoeverWasAwayWhenTheGameEndedIsToldOnce(t *testing.T) {
	c := newClub(t)
	emil, dara, cy := c.join("Emil"), c.join("Dara"), c.join("Cy")
	id := c.battle(dara, emil, hits...)
	same(t, "the news of shots ahead", texts(must(dara.News()))[0], "Dara challenged Emil.")
	refused(t, errorOf(cy.Record(id)), "no such finished game")
	c.sitAnd(dara, id, false, misses...)

	const result = "Emil (1500 → 1662) beat Dara (1500 → 1338)."
	same(t, "what each has missed", [][]string{away(emil), away(dara), away(cy)}, [][]string{{result}, {}, {}})
	same(t, "the headlines", texts(must(cy.Lobby()).News)[:2], []string{result, "Cy joined the club."})
	same(t, "the leader", must(cy.Lobby()).Leaders[0].Name, "Emil")
	his, hers, others := must(emil.News())[0], must(dara.News())[0], must(cy.News())[0]
	same(t, "whose it is", []bool{his.Yours, hers.Yours, others.Yours, his.Game == id}, []bool{true, true, false, true})
	same(t, "the replay", must(cy.Record(id)).Players[1].Name, "Emil")

	must(cy.Challenge("Emil", classic))
	check(t, emil.MarkRead(his.ID))
	same(t, "once he has read it", away(emil), []string{"Cy challenged Emil."})
	check(t, c.void(id))
	check(t, c.Rename("Dara", "{1}"))
	same(t, "voided and renamed", texts(must(cy.Lobby()).News)[:2], []string{"Dara is now called {1}.", "Emil beat {1}, unrated."})
	check(t, c.Remove("{1}", false))
	same(t, "removed", texts(must(cy.Lobby()).News)[0], "Emil beat Former member, unrated.")
}

func TestWhatComesOfAChallengeIsNewsToWhoeverDidNotDoIt(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	check(t, ann.Cancel(must(ann.Challenge("Bob", classic))))
	same(t, "after a withdrawal", texts(must(bob.News())), []string{"Bob joined the club.", "Ann joined the club."})
	check(t, bob.Cancel(must(ann.Challenge("Bob", classic))))
	same(t, "after a decline", [][]string{away(ann), away(bob)}, [][]string{{"Bob declined Ann's challenge."}, {}})
	check(t, bob.Accept(must(ann.Challenge("Bob", classic))))
	same(t, "once accepted", away(bob), []string{})
	must(ann.Challenge("Bob", classic))
	must(bob.Challenge("", classic))
	c.runFor(patience)
	same(t, "the lapses", away(bob), []string{
		"Bob's open challenge lapsed.", "Ann's challenge to Bob lapsed.", "The game between Ann and Bob lapsed, with no result.",
	})
}

func TestTheWebhookIsRemindedOfAGameOnceAndMembersAreNot(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	id := c.battle(ann, bob, misses[0])
	c.runFor(patience*3/4 - sweepEvery)
	<-c.NewsAdded()
	posts := must(c.Unposted())
	same(t, "the posts", texts(posts), []string{"Ann challenged Bob."})
	check(t, c.MarkPosted(posts[0].ID))
	c.runFor(2 * sweepEvery)
	c.sitAnd(ann, id, false, misses[:2]...)
	c.runFor(patience)
	same(t, "the posts", texts(must(c.Unposted())), []string{
		"Ann, Bob is waiting for you: under a minute left.", "Ann (1500 → 1662) beat Bob (1500 → 1338) on time.",
	})
	same(t, "his news", strings.Contains(fmt.Sprint(must(bob.News())), "waiting"), false)
	c.clock = c.clock.Add(day)
	same(t, "a day later", len(must(c.Unposted())), 0)
}

func TestADaysWinnerIsNewsOnlyAfterItAndNotToWhoeverHasYetToFinish(t *testing.T) {
	c := newClub(t)
	ann, bob, cy := c.join("Ann"), c.join("Bob"), c.join("Cy")
	check(t, ann.Await(ann.Save("daily-2026-03-01", attempt(true))))
	check(t, bob.Await(bob.Save("daily-2026-03-01", attempt(false))))
	c.runFor(2 * sweepEvery)
	same(t, "on the day", away(ann), []string{})
	c.clock = c.clock.Add(12 * time.Hour)
	c.runFor(2 * sweepEvery)
	won := "Ann won the daily sea of 2026-03-01, in 17 shots."
	same(t, "her news", away(ann), []string{won})
	same(t, "the latest", []string{must(cy.News())[0].Text, must(bob.News())[0].Text}, []string{won, "Cy joined the club."})
}

func TestTheOwnersWordsArePlainTextAndReachAnOpenLobby(t *testing.T) {
	c := newClub(t)
	ann, owner := c.join("Ann"), openClub(t, c.path)
	refused(t, owner.Say(" \x1b[2J "), "1 to 500 characters")
	refused(t, owner.Say(strings.Repeat("é", 501)), "not 501")
	check(t, owner.Say("Cake\nat {1} \x1b[31mthree"))
	c.Sweep()
	<-c.NewsAdded()
	same(t, "the news", must(ann.Lobby()).News[0].Text, "The owner says: Cake at {1} three")
}

func TestAMemberCannotFillTheNewsWithRenames(t *testing.T) {
	c := newClub(t)
	joker := c.join("Joker")
	for i := range 5 {
		check(t, joker.SetName(fmt.Sprint("Joker ", i+2)))
	}
	refused(t, joker.SetName("Again"), "5 times a day")
	c.clock = c.clock.Add(day)
	check(t, joker.SetName("Again"))
}

func TestNextIsTheGameThatNeedsYouSoonest(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	must(ann.Challenge("", classic))
	c.battle(bob, ann, misses[0])
	refused(t, errorOf(ann.Next(0)), "no game needs you")
	first := c.battle(ann, bob, misses[0])
	c.runFor(sweepEvery)
	second := c.battle(ann, bob, misses[0])
	same(t, "the next", []membership.GameNumber{must(ann.Next(0)), must(ann.Next(first))}, []membership.GameNumber{first, second})
}
