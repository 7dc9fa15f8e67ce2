package club

import (
	"cmp"
	"slices"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/tournament"
)

// Opponents implements membership.Games.
func (m *Member) Opponents() ([]membership.Opponent, error) {
	c := m.club
	found, err := rows(c.reader, standingFields,
		`SELECT `+standingColumns+` FROM members WHERE folded NOTNULL AND id != ? ORDER BY folded`, m.ID())
	names := c.namesHere(m.ID())
	var here, away []membership.Opponent
	for _, s := range found {
		if slices.Contains(names, s.name) {
			here = append(here, membership.Opponent{Standing: s.at(c.now()), Here: true})
		} else {
			away = append(away, membership.Opponent{Standing: s.at(c.now())})
		}
	}
	return append(here, away...), err
}

// Profile implements membership.Games.
func (m *Member) Profile(name string) (membership.Profile, error) {
	c, db := m.club, m.club.reader
	id, err := guessMember(db, name)
	if err != nil {
		return membership.Profile{}, err
	}
	next := gameRow{members: [2]MemberID{m.ID(), id}}
	next.Rules = battleship.Classic()
	s, standingErr := standingOf(db, id)
	results, resultsErr := resultsOf(db, id)
	titles, titlesErr := rows(db, func(t *tournament.Title) []any { return []any{&t.ID, &t.Name} },
		`SELECT id, name FROM tournaments WHERE winner = ? ORDER BY id DESC`, id)
	score, scoreErr := scoreOf(db, next.members, 0)
	unrated, unratedErr := c.knownUnrated(db, next)
	return membership.Profile{
		Standing: s.at(c.now()), Own: id == m.ID(), Results: results, Titles: titles, Score: score, Unrated: unrated,
	}, cmp.Or(standingErr, resultsErr, titlesErr, scoreErr, unratedErr)
}

// resultsOf returns a member's results, latest first. The + keeps SQLite from reading everybody's in order.
func resultsOf(db database, id MemberID) ([]membership.Result, error) {
	return rows(db, func(r *membership.Result) []any {
		return []any{&r.Game, timeField{&r.At}, &r.Opponent, &r.Won, &r.Rated, &r.Before, &r.After}
	}, `SELECT game, at, iif(folded ISNULL, 'Former member', name), winner = ?1, unrated = '',
		iif(winner = ?1, winner_before, loser_before), iif(winner = ?1, winner_after, loser_after)
		FROM results JOIN members ON id = iif(winner = ?1, loser, winner)
		WHERE winner = ?1 OR loser = ?1 ORDER BY +serial DESC`, id)
}
