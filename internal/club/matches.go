package club

import (
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/tournament"
)

// advance opens each match of the running tournament whose players are known,
// and finishes it once all are decided.
func (c *Club) advance(tx *transaction) error {
	e, err := readTournament(tx, latest, false)
	if err != nil {
		return err
	}
	matches := e.Matches()
	for _, m := range matches {
		pair := tournament.PairOf(m.Seeds[0], m.Seeds[1])
		if _, opened := e.Results[pair]; opened || !m.Paired() {
			continue
		}
		if out := [2]bool{e.Players[pair[0]].Withdrawn, e.Players[pair[1]].Withdrawn}; out[0] || out[1] {
			return c.decide(tx, e, pair, tournament.Result{Winner: e.Walkover(pair, out)})
		}
		if err := c.openMatch(tx, e, pair, m.Round); err != nil {
			return err
		}
	}
	e.Finished = !slices.ContainsFunc(matches, func(m tournament.Match) bool { return !m.Decided })
	tx.do(`UPDATE tournaments SET state = iif(?, 'finished', state), leader = nullif(?, 0), winner = nullif(?, 0)
		WHERE id = ?`, e.Finished, e.members[e.Leader()], e.members[e.Winner()], e.ID)
	if e.Winner() != 0 {
		c.addNews(tx, e.news("{1} has won {detail}.", e.members, e.Winner()))
	} else if e.Finished {
		c.addNews(tx, e.news("{detail} has ended with no winner.", e.members))
	}
	return nil
}

// openMatch opens a game that waits for both fleets. Its deadline uses the
// server's --patience, as stored in the database, since this may be the owner's process.
// A league's battles last as long again, so that one visit after everybody has hidden finishes them all.
func (c *Club) openMatch(tx *transaction, e storedTournament, pair tournament.Pair, round int) error {
	players := []MemberID{e.members[pair[0]], e.members[pair[1]]}
	data, err := c.newRecord(e.rules)
	tx.do(`INSERT INTO games (one, two, stage, needs, moved, deadline, rules, record, tournament, earliest_deadline)
		SELECT ?1, ?2, 'placing', ?3, ?4, ?4 + patience, ?5, ?6, ?7, iif(?8, ?4 + 2 * patience, 0) FROM club`,
		players[0], players[1], bothSeats, c.now(), toJSON(e.rules), data, e.ID, e.Format == tournament.League)
	tx.do(`INSERT INTO matches (tournament, high, low, game) VALUES (?, ?, ?, last_insert_rowid())`,
		e.ID, pair[0], pair[1])
	if e.Format == tournament.Cup && round > 1 {
		c.addNews(tx, e.news(e.RoundName(round)+" of {detail}: {1} v {2}.", players, pair[:]...))
	}
	return err
}

// endMatch counts a game that has just ended, if it is one of the running tournament's.
func (c *Club) endMatch(tx *transaction, g gameRow, how ending) error {
	if g.tournament == 0 {
		return nil
	}
	e, err := readTournament(tx, latest, false)
	if err != nil || e.ID != g.tournament || e.Finished {
		return err
	}
	pair, failed := tournament.Pair{e.seedOf(g.members[0]), e.seedOf(g.members[1])}, g.failed()
	result := tournament.Result{Winner: e.Walkover(pair, [2]bool{failed.has(engine.One), failed.has(engine.Two)})}
	if winner, won := how.outcome.Winner(); won {
		result = tournament.Result{Winner: pair[winner], Fought: true, Shots: how.shots}
	}
	return c.decide(tx, e, pair, result)
}

// failed returns the seats that are to blame for a game that lapses. In a battle
// either could have fired, in turn or ahead, unless it is of salvoes.
func (g gameRow) failed() seats {
	switch {
	case g.withdrawn != 0:
		return g.withdrawn
	case g.stage == placing || g.Rules.Salvo:
		return g.needs
	default:
		return bothSeats
	}
}

// decide stores the result of a match, and advances the tournament.
func (c *Club) decide(tx *transaction, e storedTournament, pair tournament.Pair, r tournament.Result) error {
	tx.do(`INSERT INTO matches VALUES (?1, ?2, ?3, 0, 1, ?4, ?5)
		ON CONFLICT DO UPDATE SET decided = 1, winner = ?4, shots = ?5`, e.ID, pair[0], pair[1], r.Winner, r.Shots)
	if !r.Fought { // addEndingNews has reported a game that was played
		it := e.news(map[tournament.Seed]string{
			0:       "Neither {1} nor {2} scores in {detail}: their game lapsed.",
			pair[0]: "{1} has a walkover against {2} in {detail}.",
			pair[1]: "{2} has a walkover against {1} in {detail}.",
		}[r.Winner], []MemberID{e.members[pair[0]], e.members[pair[1]]}, pair[:]...)
		it.kind = membership.LapseNews
		c.addNews(tx, it)
	}
	return c.advance(tx)
}

// withdraw takes a member out of the running tournament, if they are in one. Their games in it expire at once.
func (c *Club) withdraw(tx *transaction, id MemberID) error {
	entered, err := rows(tx, oneField[int], `UPDATE entrants SET withdrawn = 1 WHERE member = ? AND tournament =
		(SELECT id FROM tournaments WHERE state = 'running' AND id = `+latestTournament+`) RETURNING seed`, id)
	if len(entered) == 0 {
		return err
	}
	tx.do(`UPDATE games SET deadline = -1, withdrawn = withdrawn | ((one = ?1) + 2 * (two = ?1))
		WHERE (one = ?1 OR two = ?1) AND tournament NOTNULL AND `+unfinished, id)
	return c.advance(tx)
}

// news returns an item about the tournament and up to two of its players.
func (e storedTournament) news(text string, concerns []MemberID, about ...tournament.Seed) newsItem {
	it := newsItem{kind: membership.TournamentNews, text: text, detail: e.Name, unread: concerns}
	for i, seed := range about {
		it.about[i] = e.members[seed]
	}
	return it
}
