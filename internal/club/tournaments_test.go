package club

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/tournament"
)

// enter makes members, in the order of their seeds, and starts a tournament for them.
func (c *testClub) enter(format tournament.Format, rules string, names ...string) (members []*Member) {
	for _, name := range names {
		members = append(members, c.join(name))
	}
	c.Sweep()
	check(c.t, c.StartTournament("Spring", format, library.Preset(rules)))
	return members
}

// draw describes the latest tournament, and then each of its games.
func (c *testClub) draw() string {
	latest := must(c.Tournament(""))
	parts := []string{latest.Status()}
	for _, m := range latest.Matches() {
		if m.Paired() {
			parts = append(parts, latest.Describe(m))
		}
	}
	return strings.Join(parts, "; ")
}

// hideAll has two members hide their fleets in their game, and returns it.
func (c *testClub) hideAll(one, two *Member) membership.GameNumber {
	name, _ := two.Name()
	id := must(one.Play(name, classic))
	c.sitAnd(one, id, true)
	c.sitAnd(two, id, true)
	return id
}

func tournamentNews(m *Member) (texts []string) {
	for _, it := range slices.Backward(must(m.News())) {
		if it.Kind == membership.TournamentNews || it.Kind == membership.LapseNews {
			texts = append(texts, it.Text)
		}
	}
	return texts
}

func TestALeagueIsPlayedInTwoVisitsEach(t *testing.T) {
	c := newClub(t)
	members := c.enter(tournament.League, "classic", "Ann", "Bob", "Cat")
	games := map[*Member][]membership.Game{}
	for _, m := range members {
		games[m] = must(m.Lobby()).YourMove
		for _, g := range games[m] {
			same(t, "its title", g.Tournament, "Spring")
			c.sitAnd(m, g.ID, true)
		}
	}
	for i, m := range members {
		for _, g := range games[m] {
			c.sitAnd(m, g.ID, false, slices.Concat(misses[:4-2*i], hits)...)
		}
	}
	same(t, "the league", c.draw(),
		"Cat wins; Bob beat Ann in 19 shots; Cat beat Ann in 17 shots; Cat beat Bob in 17 shots")
	same(t, "the summary", must(members[0].Lobby()).Tournament,
		membership.TournamentSummary{Name: "Spring", Format: "league", Finished: true, Leader: "Cat"})
	same(t, "the title", must(value[MemberID](c.reader, `SELECT winner FROM tournaments`)), members[2].ID())
	same(t, "rated", must(c.Games())[0].Rated, true)
}

func TestWhoeverDidTheirPartWinsWhenTimeRunsOut(t *testing.T) {
	const neither, bobWalksOver = "Ann wins; Ann has a walkover against Bob", "Bob wins; Bob has a walkover against Ann"
	for name, story := range map[string]struct {
		rules string
		play  func(c *testClub, ann, bob *Member) (want string)
	}{
		"neither hides": {"classic", func(*testClub, *Member, *Member) string { return neither }},
		"one hides": {"classic", func(c *testClub, _, bob *Member) string {
			c.sitAnd(bob, must(bob.Play("Ann", classic)), true)
			return bobWalksOver
		}},
		"neither fires": {"classic", func(c *testClub, ann, bob *Member) string {
			c.hideAll(ann, bob)
			return neither
		}},
		"the first salvo never comes": {"salvo", func(c *testClub, ann, bob *Member) string {
			if c.hideAll(ann, bob); listed(ann) == "move" {
				return bobWalksOver
			}
			return neither
		}},
		"one fires": {"classic", func(c *testClub, ann, bob *Member) string {
			c.sitAnd(bob, c.hideAll(ann, bob), false, misses[0])
			return "Bob wins; Bob beat Ann, who ran out of time"
		}},
		"one stops firing": {"classic", func(c *testClub, ann, bob *Member) string {
			id := c.hideAll(ann, bob)
			c.sitAnd(bob, id, false, misses[:3]...)
			c.sitAnd(ann, id, false, misses[0])
			return "Bob wins; Bob beat Ann, who ran out of time"
		}},
	} {
		c := newClub(t)
		members := c.enter(tournament.Cup, story.rules, "Ann", "Bob")
		want := story.play(c, members[0], members[1])
		c.runFor(patience)
		same(t, name, c.draw(), want)
		same(t, name+": rated", ladder(members[0]) != "[]", name == "one stops firing")
	}
}

func TestALeagueThatNobodyPlaysHasNoWinner(t *testing.T) {
	c := newClub(t)
	ann := c.enter(tournament.League, "classic", "Ann", "Bob", "Cat")[0]
	c.runFor(patience)
	same(t, "the league", c.draw(), "no winner; Ann v Bob: no result; Ann v Cat: no result; Bob v Cat: no result")
	same(t, "the last news", tournamentNews(ann)[4], "Spring has ended with no winner.")
}

func TestACupIsSeededByTheLadderAndRunsThroughWithdrawalsAndRemovals(t *testing.T) {
	c := newClub(t)
	dan, eve := c.join("Dan"), c.join("Eve")
	c.beat(eve, dan)
	ann := c.enter(tournament.Cup, "classic", "Ann", "Bob", "Cat")[0]
	same(t, "the draw", c.draw(), "5 still in; Bob v Cat: hiding their fleets; Dan v Ann: hiding their fleets")
	check(t, eve.Withdraw()) // before her opponent is known
	refused(t, eve.Withdraw(), "no games left")
	check(t, errors.Join(c.Remove("Bob", false), dan.Withdraw()))
	c.Sweep()
	c.resign(ann, c.hideAll(ann, c.visit("Cat")))
	same(t, "the news", tournamentNews(ann), []string{
		"Spring has begun: a cup of 5 players.",
		"Semi-final of Spring: Dan v Ann.", // both have byes
		"Eve has withdrawn from Spring.",
		"Dan has withdrawn from Spring.",
		"Cat has a walkover against Former member in Spring.",
		"Cat has a walkover against Eve in Spring.",
		"Ann has a walkover against Dan in Spring.",
		"Final of Spring: Ann v Cat.",
		"Cat has won Spring.",
	})
	check(t, c.Remove("Cat", false))
	same(t, "after the winner's removal", must(c.Tournament("")).Status(), "Cat wins")
}

func TestAWithdrawalEndsABattleAtItsTable(t *testing.T) {
	c := newClub(t)
	members := c.enter(tournament.League, "classic", "Ann", "Bob", "Cat")
	seat := must(members[0].Sit(t.Context(), c.hideAll(members[0], members[1])))
	check(t, members[1].Withdraw())
	same(t, "the reason", catchUp(seat).Reason, hasWithdrawn)
	same(t, "the league", c.draw(),
		"under way; Ann beat Bob, who withdrew; Ann v Cat: hiding their fleets; Cat has a walkover against Bob")
	same(t, "the ending", must(c.Games())[0].Ending, "resigned")
}

func TestNeitherOfTwoRemovedMembersWinsTheirBattle(t *testing.T) {
	c := newClub(t)
	members := c.enter(tournament.Cup, "classic", "Ann", "Bob")
	c.sitAnd(members[1], c.hideAll(members[0], members[1]), false, misses[0])
	check(t, errors.Join(c.Remove("Ann", false), c.Remove("Bob", true)))
	c.Sweep()
	same(t, "the cup", c.draw(), "no winner; Ann has a walkover against Bob")
}

func TestTheOwnerStartsAndCancelsFromAnotherProcess(t *testing.T) {
	c := newClub(t)
	ann, bob, _ := c.join("Ann"), c.join("Bob"), c.join("Cat")
	c.Sweep()
	owner := must(Open(c.path, Options{Now: c.options.Now}))
	defer func() { check(t, owner.Close()) }()
	refused(t, errorOf(owner.Tournament("")), "no tournament yet")
	refused(t, owner.StartTournament("\x1b[2J\u200b", tournament.Cup, classic), "needs a name")
	refused(t, owner.StartTournament(strings.Repeat("杯", 17), tournament.Cup, classic), "at most 32 columns")
	refused(t, owner.StartTournament("Spring", tournament.League, classic, "Ann", "ann", "Bob"), "3 to 20 players, not 2")
	refused(t, owner.StartTournament("Spring", tournament.Cup, classic, "Ann", "Zed"), "no member is called Zed")
	check(t, owner.StartTournament(" Spring\a  {1} ", tournament.League, classic))
	refused(t, owner.StartTournament("Summer", tournament.Cup, classic), "Spring {1} is still running")
	same(t, "the time given", must(ann.Lobby()).YourMove[0].Deadline.Sub(c.clock), patience)

	old := c.hideAll(ann, bob)
	c.sitAnd(ann, old, false, misses[0])
	check(t, owner.CancelTournament(""))
	refused(t, owner.CancelTournament(""), "no tournament is running")
	same(t, "the summary", must(ann.Lobby()).Tournament, membership.TournamentSummary{})
	check(t, owner.StartTournament("Summer", tournament.Cup, classic, "Ann", "Bob"))
	same(t, "her lobby", listed(ann), "move")
	same(t, "her game is the old one", must(ann.Play("Bob", classic)) == old, false)
	seat := must(bob.Sit(t.Context(), old))
	c.Sweep()
	refused(t, seat.Fire(misses[:1]), "lapsed")
	same(t, "the new cup", c.draw(), "Ann and Bob still in; Ann v Bob: hiding their fleets")
	same(t, "results", len(must(c.Games())), 0)
}

func TestACupSurvivesDowntimeAndEachFailedWrite(t *testing.T) {
	failEachWrite(t, func(c *testClub) {
		c.enter(tournament.Cup, "classic", "Ann", "Bob", "Cat")
		c.clock = c.clock.Add(4 * day)
		c.Sweep()
	}, func(c *testClub) string {
		c.twice(c.visit("Bob").Withdraw)
		c.twice(func() error { return c.endGamesDue(0) })
		same(t, "the cup", c.draw(), "Ann and Cat still in; Cat has a walkover against Bob; Ann v Cat: hiding their fleets")
		return fmt.Sprint(c.outcome(), tournamentNews(c.visit("Ann")))
	})
}

func TestASecondVisitAfterEverybodyHasHiddenFinishesALeague(t *testing.T) {
	for _, down := range []time.Duration{0, 5 * patience} {
		c := newClub(t)
		members := c.enter(tournament.League, "classic", "Ada", "Ben", "Cleo")
		visit := func(m *Member, hides bool, shots ...battleship.Square) {
			lobby := must(m.Lobby())
			for _, g := range slices.Concat(lobby.YourMove, lobby.Waiting) {
				if hides {
					c.sitAnd(m, g.ID, true)
				}
				if must(gameOf(c.reader, g.ID)).stage == battle {
					c.sitAnd(m, g.ID, false, shots...)
				}
			}
		}
		visit(members[0], true)
		visit(members[1], true, hits[:1]...)
		c.clock = c.clock.Add(down)
		c.runFor(patience - 2*sweepEvery)
		visit(members[2], true)
		c.runFor(patience - 2*sweepEvery)
		same(t, "results before anybody has hunted", len(must(c.Games())), 0)
		same(t, "games", strings.Count(c.draw(), "in battle"), 3)
		c.runFor(5 * sweepEvery)
		same(t, "over, once its time is up", must(c.Tournament("")).Finished, true)
	}
}

func TestAPastTournamentIsOpenedAndStruckOutByItsName(t *testing.T) {
	c := newClub(t)
	members := c.enter(tournament.Cup, "classic", "Ann", "Bob")
	check(t, errors.Join(members[1].Withdraw(), c.StartTournament("Summer", tournament.Cup, classic, "an", "bo")))
	same(t, "its status", must(c.Tournament("spring")).Status(), "Ann wins")
	refused(t, errorOf(c.Tournament("Autumn")), "the club has had Summer, Spring")
	check(t, c.CancelTournament("Spring"))
	same(t, "her titles", len(must(members[0].Profile("Ann")).Titles), 0)
	same(t, "the latest", must(c.Tournament("")).Status(), "Ann and Bob still in")
}

func TestALeagueGainsNoTimeFromBeforeItBegan(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	c.join("Cat")
	c.Sweep()
	c.clock = c.clock.Add(30 * day)
	check(t, c.StartTournament("Spring", tournament.League, classic))
	c.Sweep()
	same(t, "its time", must(ann.Stakes(c.hideAll(ann, bob))).Deadline.Sub(c.clock), 2*patience)
}

func TestOnlyThePlayerWhoseShotItIsHearsThatTheBattleHasBegun(t *testing.T) {
	c := newClub(t)
	members := c.enter(tournament.Cup, "classic", "Ann", "Bob")
	id := must(members[0].Play("Bob", classic))
	c.sitAnd(members[0], id, true)
	same(t, "his notices while he has yet to hide", members[1].Notices(), nil)
	c.sitAnd(members[1], id, true)
	same(t, "she is told", len(members[0].Notices()) > 0, listed(members[0]) == "move")
}
