package club

import (
	"testing"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/tournament"
)

func TestAProfileFollowsItsMembersGames(t *testing.T) {
	c := newClub(t)
	ann, bob, cat := c.join("Ann"), c.join("Bob"), c.join("Cat")
	c.beat(cat, bob)
	c.beat(bob, ann)
	c.beat(ann, bob)
	same(t, "after two", must(ann.Profile("Bob")).Unrated, "")
	c.beat(bob, ann)
	last := c.beat(bob, ann)
	check(t, c.exec(`INSERT INTO tournaments (name, format, rules, state, winner)
		VALUES ('Spring', 'cup', '{}', 'finished', ?)`, bob.ID()))
	check(t, c.Remove("Cat", false))
	p := must(ann.Profile("bob"))
	same(t, "the score", p.Score, engine.Score{1, 3})
	same(t, "titles", p.Titles, []tournament.Title{{ID: 1, Name: "Spring"}})
	same(t, "the next game", p.Unrated, unratedPair)
	same(t, "the latest", []any{p.Results[0].Game, p.Results[0].Won, p.Results[0].Rated}, []any{last, true, false})
	first := p.Results[4]
	same(t, "the first", []any{first.Opponent, first.Won, first.Before}, []any{"Former member", false, 1500.0})
	same(t, "own", []bool{p.Own, must(bob.Profile("Bob")).Own}, []bool{false, true})
	refused(t, errorOf(ann.Profile("Cat")), "no member is called")
}

func TestAPastSeaOpensOnlyToThoseWhoCanNoLongerScore(t *testing.T) {
	c := newClub(t)
	ann, begun, looking, absent := c.join("Ann"), c.join("Bob"), c.join("Cat"), c.join("Dee")
	check(t, library.NewSaveHandle(ann).SaveAndWait(attempt(true)))
	check(t, library.NewSaveHandle(begun).SaveAndWait(attempt(false)))
	_, _, err := library.ReserveDaily(looking, today, "Cat")
	check(t, err)
	refused(t, errorOf(absent.DailyRecord(today, "Ann")), "finish the day's sea first")
	c.clock = c.clock.Add(day)
	check(t, errorOf(absent.DailyRecord(today, "Ann")))
	for _, m := range []*Member{begun, looking} {
		refused(t, errorOf(m.DailyRecord(today, "Ann")), "finish the day's sea first")
	}
}
