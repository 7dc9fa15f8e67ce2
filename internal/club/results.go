package club

import (
	"cmp"
	"database/sql"
	"errors"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
)

// Why a game is not rated.
const (
	unratedRules = "its rules are not a preset"
	unratedPair  = "you two have three rated games under way or in the last day"
	unratedShots = "its loser never fired"
	unratedVoid  = "the owner has voided it"
)

// mostRatedInADay is how many games of one pair are rated in 24 hours.
const mostRatedInADay = 3

// result is a row of the table results. Each array has the winner first.
type result struct {
	serial        int64
	game          membership.GameNumber
	members       [2]MemberID
	at            int64
	unrated       string
	ages          bool
	before, after [2]float64
}

const selectResults = `SELECT serial, game, winner, loser, at, unrated, ages,
	winner_before, loser_before, winner_after, loser_after FROM results `

// betweenPair is a condition in SQL, for the results between members ?1 and ?2.
const betweenPair = `(winner = ?1 AND loser = ?2 OR winner = ?2 AND loser = ?1)`

func resultFields(r *result) []any {
	return []any{
		&r.serial, &r.game, &r.members[0], &r.members[1], &r.at, &r.unrated, &r.ages,
		&r.before[0], &r.before[1], &r.after[0], &r.after[1],
	}
}

func resultsAfter(db database, serial int64) ([]result, error) {
	return rows(db, resultFields, selectResults+`WHERE serial > ? ORDER BY serial`, serial)
}

func (r result) saveRatings(tx *transaction) {
	tx.do(`UPDATE results SET (winner_before, loser_before, winner_after, loser_after) = (?, ?, ?, ?) WHERE game = ?`,
		r.before[0], r.before[1], r.after[0], r.after[1], r.game)
}

// knownUnrated returns why a game will not be rated, whoever fires, or "". The pair's limit is settled as
// a battle begins, so that a player who has seen how it goes cannot choose whether it counts by when they end it.
func (c *Club) knownUnrated(db database, g gameRow) (why string, err error) {
	if g.Rules.Named().Name == library.Custom {
		return unratedRules, nil
	}
	within := g.withinLimit.Bool
	if !g.withinLimit.Valid {
		within, err = value[bool](db, `SELECT ?5 >
			(SELECT count(*) FROM results WHERE `+betweenPair+` AND unrated = '' AND at > ?3 AND at <= ?4) +
			(SELECT count(*) FROM games WHERE (one = ?1 AND two = ?2 OR one = ?2 AND two = ?1) AND stage = 'battle' AND within_limit)`,
			g.members[0], g.members[1], c.now()-day.Milliseconds(), c.now(), mostRatedInADay)
	}
	if !within && err == nil {
		return unratedPair, nil
	}
	return "", err
}

// addResult lists a game that has a winner, and rates it if it counts.
func (c *Club) addResult(tx *transaction, g gameRow, how ending) error {
	winner, _ := how.outcome.Winner()
	r := result{game: g.ID, members: [2]MemberID{g.members[winner], g.members[winner.Other()]}, at: c.now(), ages: true}
	// A query that fails ends the transaction, with its error.
	r.unrated, _ = c.knownUnrated(tx, g)
	voided, _ := value[bool](tx, `SELECT max(voided) FROM members WHERE id IN (?, ?)`, g.members[0], g.members[1])
	switch {
	case voided:
		r.unrated = unratedVoid
	case !how.loserFired:
		r.unrated = cmp.Or(r.unrated, unratedShots)
	}
	met, _ := value[bool](tx, `SELECT count(*) > 0 FROM results WHERE `+betweenPair+` AND unrated = ''`,
		g.members[0], g.members[1])
	tx.do(`INSERT INTO results (game, winner, loser, at, ending, unrated) VALUES (?, ?, ?, ?, ?, ?)`,
		r.game, r.members[0], r.members[1], r.at, how.cause, r.unrated)
	if r.unrated != "" {
		return nil
	}
	counted := newTally()
	for i, id := range r.members {
		s, err := standingOf(tx, id)
		if err != nil {
			return err
		}
		counted.standings[id], counted.met[[2]MemberID{id, r.members[1-i]}] = s, met
	}
	counted.count(&r)
	r.saveRatings(tx)
	for id, s := range counted.standings {
		s.save(tx, id)
	}
	return nil
}

// scoreOf returns the games that each of two members has won against the other, but for one game.
func scoreOf(db database, pair [2]MemberID, except membership.GameNumber) (engine.Score, error) {
	return row(db, func(s *engine.Score) []any { return []any{&s[0], &s[1]} },
		`SELECT count(*) FILTER (WHERE winner = ?1), count(*) FILTER (WHERE winner = ?2) FROM results
		WHERE `+betweenPair+` AND game != ?3`, pair[0], pair[1], except)
}

// Stakes implements membership.Games.
func (m *Member) Stakes(id membership.GameNumber) (membership.Stakes, error) {
	c := m.club
	g, err := gameOf(c.reader, id)
	if err != nil {
		return membership.Stakes{}, err
	}
	seat, playing := g.seatOf(m.ID())
	stakes := membership.Stakes{
		Deadline: g.Deadline, Patience: c.options.Patience, Needed: playing && g.needs.has(seat),
		InTournament: g.tournament != 0,
	}
	if stakes.Score, err = scoreOf(c.reader, g.members, 0); err != nil {
		return stakes, err
	}
	r, err := row(c.reader, resultFields, selectResults+`WHERE game = ?`, id)
	if errors.Is(err, sql.ErrNoRows) {
		stakes.Unrated, err = c.knownUnrated(c.reader, g)
		return stakes, err
	}
	stakes.Unrated, stakes.Rated = r.unrated, err == nil && r.unrated == ""
	for i, member := range r.members {
		seat, _ := g.seatOf(member)
		stakes.Before[seat], stakes.After[seat] = r.before[i], r.after[i]
	}
	return stakes, err
}
