package club

import (
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
)

// ranks lists the ladder's names, with a ? for the provisional.
func ranks(m *Member) (names []string) {
	for _, s := range must(m.Ladder()) {
		names = append(names, s.Name+map[bool]string{true: "?"}[s.Provisional])
	}
	return names
}

func TestAGameWhoseLoserNeverFiredIsUnrated(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	atOnce, afterHisShot := c.battle(ann, bob), c.battle(ann, bob, misses[0])
	c.resign(bob, atOnce)
	c.runFor(patience)
	for _, id := range []membership.GameNumber{atOnce, afterHisShot} {
		stakes := must(ann.Stakes(id))
		same(t, "why", stakes.Unrated, unratedShots)
		same(t, "the score", stakes.Score, engine.Score{1, 1})
	}
	same(t, "the ladder", ladder(ann), "[]")
}

func TestABattleInWhichNobodyFiresLapses(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	seat := must(ann.Sit(t.Context(), c.battle(ann, bob)))
	c.runFor(patience)
	same(t, "his notices", bob.Notices(), []string{"Your game with Ann has lapsed, with no result."})
	same(t, "the games", must(c.Games()), []GameListing{})
	refused(t, seat.Fire(misses[:1]), "that game has lapsed")
}

func TestCustomRulesAndAFourthGameInADayAreKnownToBeUnrated(t *testing.T) {
	c := newClub(t)
	ann, bob, cy := c.join("Ann"), c.join("Bob"), c.join("Cy")
	tiny := battleship.Rules{Name: "classic", Size: 6, MayTouch: true, Fleet: must(battleship.ParseFleet("1"))}
	same(t, "a tiny sea", must(cy.Stakes(must(ann.Challenge("Cy", tiny)))).Unrated, unratedRules)
	c.beat(ann, bob)
	c.beat(bob, ann)
	open := must(ann.Challenge("", classic))
	same(t, "unrated after two", must(bob.Lobby()).Challenges[0].Unrated, false)
	c.beat(ann, bob)
	same(t, "unrated for him", must(bob.Lobby()).Challenges[0].Unrated, true)
	same(t, "unrated for another", must(cy.Lobby()).Challenges[1].Unrated, false)
	check(t, ann.Cancel(open))

	before := ladder(cy)
	same(t, "the fourth", must(ann.Stakes(c.beat(bob, ann))).Unrated, unratedPair)
	same(t, "the ladder", ladder(cy), before)
	c.clock = c.clock.Add(day)
	same(t, "rated a day later", must(ann.Stakes(c.beat(bob, ann))).Rated, true)
}

func TestStakesGiveBothRatingsAndThePairsTrueScore(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	stakes := must(bob.Stakes(c.beat(ann, bob))) // he has the first seat
	same(t, "the ratings", fmt.Sprintf("%.2f", [][2]float64{stakes.Before, stakes.After}), "[[1500.00 1500.00] [1337.69 1662.31]]")
	again := c.battle(ann, bob, misses[0])
	same(t, "the score at the table", c.sitAnd(ann, again, false).Score, engine.Score{1, 0})
	same(t, "who is needed", []bool{must(ann.Stakes(again)).Needed, must(bob.Stakes(again)).Needed}, []bool{true, false})
	c.resign(ann, again)
	same(t, "the score afterwards", c.sitAnd(ann, again, false).Score, engine.Score{1, 1})
}

func TestNewcomersAndAbsenteesAreProvisionalAndRankedBelowTheRest(t *testing.T) {
	c := newClub(t)
	ann, bob, cy, di := c.join("Ann"), c.join("Bob"), c.join("Cy"), c.join("Di")
	for _, winner := range []*Member{bob, bob, bob, cy, cy} {
		c.beat(winner, ann)
	}
	same(t, "after five games with two", ranks(ann), []string{"Bob?", "Cy?", "Ann?"})
	c.beat(di, ann)
	same(t, "after a third", ranks(ann), []string{"Ann", "Bob?", "Cy?", "Di?"})
	c.clock = c.clock.Add(longAbsence - time.Second)
	same(t, "first, after 89 days", ranks(ann)[0], "Ann")
	c.clock = c.clock.Add(time.Second)
	same(t, "last, after 90", ranks(ann)[3], "Ann?")
}

func TestADeviationGrowsForEachWholeWeekUpTo350(t *testing.T) {
	const week = 7 * day
	for idle, want := range map[time.Duration]float64{-week: 100, week - 1: 100, 52 * week: 125.10, 2000 * week: 350} {
		same(t, idle.String(), math.Round(100*rating{1500, 100, 0.06}.aged(idle).deviation)/100, want)
	}
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	c.beat(ann, bob)
	c.clock = c.clock.Add(52 * week)
	aged := rating{1662.31, 290.32, 0.06}.aged(52 * week)
	same(t, "on the ladder", math.Round(must(ann.Ladder())[0].Deviation), math.Round(aged.deviation))
	want := aged.after(scored{rating{1337.69, aged.deviation, 0.06}, 0}).rating
	same(t, "after her next game", math.Round(must(ann.Stakes(c.beat(bob, ann))).After[0]), math.Round(want))
}

func TestNoDeadlineStaysBeyondThePatienceWhenTheClockGoesBack(t *testing.T) {
	c := newClub(t)
	ann, bob := c.join("Ann"), c.join("Bob")
	id := c.battle(bob, ann, misses[0])
	c.Sweep()
	c.clock = c.clock.AddDate(-1, 0, 0)
	c.Sweep()
	same(t, "the time left", must(bob.Stakes(id)).Deadline.Sub(c.clock), patience)
}

// season plays the same games a week apart, but for those that are left out.
func season(t *testing.T, without ...int) (*testClub, []membership.GameNumber) {
	c := newClub(t)
	ann, bob, joker := c.join("Ann"), c.join("Bob"), c.join("Joker")
	var ids []membership.GameNumber
	for i, pair := range [][2]*Member{{ann, bob}, {joker, ann}, {bob, ann}, {joker, bob}, {ann, bob}} {
		if c.clock = c.clock.Add(8 * day); !slices.Contains(without, i) {
			ids = append(ids, c.beat(pair[0], pair[1]))
		}
	}
	return c, ids
}

func TestVoidingGivesTheRatingsOfAClubThatNeverHadThoseGames(t *testing.T) {
	clean, cleanIDs := season(t, 1, 3)
	for name, void := range map[string]func(*testClub, []membership.GameNumber) error{
		"void":   func(c *testClub, ids []membership.GameNumber) error { return c.void(ids[3], ids[1], ids[1]) },
		"remove": func(c *testClub, _ []membership.GameNumber) error { return c.Remove("Joker", true) },
	} {
		c, ids := season(t)
		before := ladder(c.visit("Ann"))
		refused(t, c.void(ids[0], 99), "no finished game has the id 99")
		same(t, "the ladder after a refusal", ladder(c.visit("Ann")), before)
		check(t, void(c, ids))
		ann, cleanAnn := c.visit("Ann"), clean.visit("Ann")
		same(t, name, ladder(ann), ladder(cleanAnn))
		same(t, "her last game", must(ann.Stakes(ids[4])), must(cleanAnn.Stakes(cleanIDs[2])))
		listed := must(c.Games())[1]
		same(t, "the listing", listed, GameListing{ids[1], [2]string{"Ann", "Joker"}, "Joker", "resigned", false, listed.Ended})
	}
}

func TestTheBattleOfAMemberRemovedWithVoidIsUnrated(t *testing.T) {
	c := newClub(t)
	ann, joker := c.join("Ann"), c.join("Joker")
	id := c.battle(ann, joker, misses[0])
	c.sitAnd(ann, id, false, misses[0])
	check(t, c.Remove("Joker", true))
	c.Sweep()
	same(t, "why", must(ann.Stakes(id)).Unrated, unratedVoid)
	same(t, "the ending", must(c.Games())[0].Ending, "left")
}

func TestVoidingCountsAGameThatEndsMeanwhileAndRefusesToRaceAnother(t *testing.T) {
	c, ids := season(t)
	ann, bob := c.visit("Ann"), c.visit("Bob")
	during := func(meanwhile func()) error {
		once := sync.OnceFunc(meanwhile)
		return c.recalculateRatings(func(r result) bool { once(); return r.game == ids[1] }, func(*transaction) {})
	}
	refused(t, during(func() { check(t, c.void(ids[3])) }), "at the same time")
	check(t, during(func() { c.beat(bob, ann) }))
	clean, _ := season(t, 1, 3)
	clean.beat(clean.visit("Bob"), clean.visit("Ann"))
	same(t, "the ladder", ladder(ann), ladder(clean.visit("Ann")))
}

func TestAReleasedClubsGamesStayRatedUntilTheyAreVoided(t *testing.T) {
	c := restore(t, "testdata/schema2.db")
	ann, games := c.visit("Ann"), must(c.Games())
	same(t, "the games", games, []GameListing{{1, [2]string{"Bob", "Ann"}, "Ann", "sunk", true, games[0].Ended}})
	same(t, "her rating after it", math.Round(must(ann.Stakes(1)).After[engine.Two]), 1662)
	check(t, c.void(c.beat(c.visit("Bob"), ann)))
	same(t, "the ladder", ladder(ann), annHasBeatenBob)
	check(t, c.void(1))
	same(t, "the ladder without it", ladder(ann), "[]")
}

// BenchmarkVoid voids the first of 100,000 games among 2,000 members, while a member goes on writing.
func BenchmarkVoid(b *testing.B) {
	c := newClub(b)
	ann := c.join("Ann")
	c.beat(ann, c.join("Bob"))
	const numbers = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) `
	check(b, c.exec(numbers+`INSERT INTO members (name, folded, joined) SELECT i, i, 0 FROM n`, 1998))
	check(b, c.exec(numbers+`INSERT INTO games (one, two, stage, needs, moved, deadline, rules, record)
		SELECT 1 + i % 2000, 1 + (i + 1 + i / 2000) % 2000, stage, 0, i, 0, rules, record FROM n, games WHERE id = 1`, 99_999))
	check(b, c.exec(`INSERT INTO results (game, winner, loser, at, ending) SELECT id, one, two, moved, 'sunk' FROM games WHERE id > 1`))
	owner, first, longest := openClub(b, c.path), membership.GameNumber(0), time.Duration(0)
	for b.Loop() {
		first++
		done := make(chan error, 1)
		go func() { done <- owner.void(first) }()
		for ; len(done) == 0; time.Sleep(10 * time.Millisecond) {
			began := time.Now()
			must(ann.Link())
			longest = max(longest, time.Since(began))
		}
		check(b, <-done)
	}
	b.ReportMetric(longest.Seconds(), "s-longest-wait")
}
