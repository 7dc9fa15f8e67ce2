package club

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/rivo/uniseg"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/tournament"
	"example.com/warroom/internal/words"
)

type tournamentID int64

// storedTournament is a tournament with the ids that it has in the database.
type storedTournament struct {
	tournament.Tournament
	id      tournamentID
	rules   battleship.Rules
	members []MemberID // by seed
}

// latestTournament is an SQL expression for the id of the only tournament that can be running.
const latestTournament = `(SELECT max(id) FROM tournaments)`

// readTournament returns the latest tournament. Only the owner is told the names of removed members.
func readTournament(db database, forOwner bool) (storedTournament, error) {
	var rules []byte
	e, err := row(db, func(e *storedTournament) []any {
		return []any{&e.id, &e.Name, &e.Format, &rules, &e.Finished, &e.Cancelled}
	},
		`SELECT id, name, format, rules, state != 'running', state = 'cancelled'
		FROM tournaments WHERE id = `+latestTournament)
	if err != nil {
		return e, orElse(err, "the club has had no tournament yet")
	}
	type entrant struct {
		tournament.Player
		member MemberID
	}
	entrants, entrantsErr := rows(db, func(p *entrant) []any { return []any{&p.member, &p.Name, &p.Withdrawn} },
		`SELECT member, iif(folded NOTNULL OR ?, name, 'Former member'), withdrawn
		FROM entrants JOIN members ON id = member WHERE tournament = ? ORDER BY seed`, forOwner, e.id)
	for _, p := range slices.Insert(entrants, 0, entrant{}) {
		e.Players, e.members = append(e.Players, p.Player), append(e.members, p.member)
	}
	matches, matchesErr := rows(db, func(m *tournament.Match) []any {
		return []any{&m.Seeds[0], &m.Seeds[1], &m.Game, &m.Fought, &m.Decided, &m.Winner, &m.Shots}
	}, `SELECT high, low, game, ifnull(stage != 'placing', 0), decided, winner, shots
		FROM matches m LEFT JOIN games g ON g.id = game WHERE m.tournament = ?`, e.id)
	e.Results = map[tournament.Pair]tournament.Result{}
	for _, m := range matches {
		e.Results[m.Seeds] = m.Result
	}
	return e, cmp.Or(entrantsErr, matchesErr, json.Unmarshal(rules, &e.rules))
}

// seedOf returns a member's seed, or zero.
func (e storedTournament) seedOf(id MemberID) tournament.Seed {
	return tournament.Seed(max(slices.Index(e.members, id), 0))
}

// Tournament returns the latest tournament.
func (c *Club) Tournament() (tournament.Tournament, error) {
	e, err := readTournament(c.reader, true)
	return e.Tournament, err
}

// Tournament implements membership.Member.
func (m *Member) Tournament() (tournament.Tournament, tournament.Seed, error) {
	e, err := readTournament(m.club.reader, false)
	return e.Tournament, e.seedOf(m.ID()), err
}

func tournamentSummary(db database) (membership.TournamentSummary, error) {
	summary, err := row(db, func(s *membership.TournamentSummary) []any {
		return []any{&s.Name, &s.Format, &s.Finished, &s.Leader}
	}, `SELECT t.name, format, state = 'finished', iif(folded ISNULL, '', m.name)
		FROM tournaments t LEFT JOIN members m ON m.id = leader WHERE state != 'cancelled' AND t.id = `+latestTournament)
	if errors.Is(err, sql.ErrNoRows) {
		return summary, nil
	}
	return summary, err
}

// StartTournament starts a tournament for the named members, or else for all, and opens its first games.
func (c *Club) StartTournament(title string, format tournament.Format, rules battleship.Rules, names ...string) error {
	const mostColumns, mostBytes = 32, 200
	title = words.OneLine(title)
	if engine.CleanName(title) == "" || uniseg.StringWidth(title) > mostColumns || len(title) > mostBytes {
		return fmt.Errorf("a tournament needs a name, of at most %d columns", mostColumns)
	}
	return c.change(func(tx *transaction) error {
		if e, err := readTournament(tx, true); err == nil && !e.Finished {
			return fmt.Errorf("%s is still running, and only one can: let it finish, or cancel it", e.Name)
		}
		players, err := c.seeded(tx, names)
		if err := cmp.Or(err, format.Check(len(players))); err != nil {
			return err
		}
		tx.do(`INSERT INTO tournaments (name, format, rules) VALUES (?, ?, ?)`, title, format, toJSON(rules))
		for i, id := range players {
			tx.do(`INSERT INTO entrants (tournament, seed, member) VALUES (`+latestTournament+`, ?, ?)`, i+1, id)
		}
		text := fmt.Sprintf("{detail} has begun: a %s of %d players.", format, len(players))
		c.addNews(tx, newsItem{kind: membership.TournamentNews, text: text, detail: title, unread: players})
		return c.advance(tx)
	})
}

// seeded returns the named members, or else all, in the order of the ladder and then of joining.
func (c *Club) seeded(db database, names []string) ([]MemberID, error) {
	named := map[MemberID]bool{}
	for _, name := range names {
		id, err := findMember(db, name)
		if err != nil {
			return nil, err
		}
		named[id] = true
	}
	all, err := rows(db, oneField[MemberID], `SELECT id FROM members WHERE folded NOTNULL ORDER BY games = 0,
		games < ? OR opponents < ? OR last_rated <= ?, rating DESC, iif(games > 0, folded, id)`,
		settledGames, settledOpponents, c.now()-longAbsence.Milliseconds())
	return slices.DeleteFunc(all, func(id MemberID) bool { return len(names) > 0 && !named[id] }), err
}

// CancelTournament ends the running tournament with no winner. The server's next
// sweep ends its unfinished games, with no result.
func (c *Club) CancelTournament() error {
	return c.change(func(tx *transaction) error {
		e, err := readTournament(tx, true)
		if err != nil || e.Finished {
			return cmp.Or(err, errors.New("no tournament is running"))
		}
		tx.do(`UPDATE tournaments SET state = 'cancelled' WHERE id = ?`, e.id)
		tx.do(`UPDATE games SET deadline = -1, withdrawn = ? WHERE tournament = ? AND `+unfinished, bothSeats, e.id)
		c.addNews(tx, e.news("{detail} has been cancelled.", e.members))
		return nil
	})
}

// Withdraw implements membership.Member.
func (m *Member) Withdraw() error {
	c, self := m.club, m.ID()
	err := m.change(func(tx *transaction) error {
		e, err := readTournament(tx, false)
		if err != nil || !e.StillIn(e.seedOf(self)) {
			return cmp.Or(err, errors.New("you have no games left in a tournament"))
		}
		it := e.news("{1} has withdrawn from {detail}.", nil, e.seedOf(self))
		it.known = []MemberID{self}
		c.addNews(tx, it)
		return c.withdraw(tx, self)
	})
	if err == nil {
		_ = c.endGamesDue(0) // or else the next sweep does
		c.tellEverybody()
	}
	return err
}
