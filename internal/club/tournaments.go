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

// storedTournament is a tournament with the ids that it has in the database.
type storedTournament struct {
	tournament.Tournament
	rules   battleship.Rules
	members []MemberID // by seed
}

// latestTournament is an SQL expression for the id of the only tournament that can be running.
const latestTournament = `(SELECT max(id) FROM tournaments)`

// latest is the title that stands for the latest tournament.
var latest tournament.Title

// findTournament returns the id of the tournament that a title stands for.
func findTournament(db database, which tournament.Title) (tournament.ID, error) {
	if which.ID != 0 || which.Name == "" {
		id, err := value[tournament.ID](db, `SELECT id FROM tournaments WHERE id = ifnull(nullif(?, 0), `+latestTournament+`)`, which.ID)
		return id, orElse(err, "the club has had no tournament yet")
	}
	all, err := rows(db, func(t *tournament.Title) []any { return []any{&t.ID, &t.Name} }, `SELECT id, name FROM tournaments ORDER BY id DESC`)
	var names []string
	for _, t := range all {
		if fold(t.Name) == fold(which.Name) {
			return t.ID, nil
		}
		names = append(names, t.Name)
	}
	had := cmp.Or(words.SomeNames(names, len(names), 10), "none")
	return 0, cmp.Or(err, fmt.Errorf("no tournament is called %.40s: the club has had %s", engine.PlainText(which.Name), had))
}

// readTournament returns a tournament. Only the owner is told the names of removed members.
func readTournament(db database, which tournament.Title, forOwner bool) (storedTournament, error) {
	id, err := findTournament(db, which)
	if err != nil {
		return storedTournament{}, err
	}
	var rules []byte
	e, err := row(db, func(e *storedTournament) []any {
		return []any{&e.ID, &e.Name, &e.Format, &rules, &e.Finished, &e.Cancelled}
	},
		`SELECT id, name, format, rules, state != 'running', state = 'cancelled'
		FROM tournaments WHERE id = ?`, id)
	if err != nil {
		return e, err
	}
	type entrant struct {
		tournament.Player
		member MemberID
	}
	entrants, entrantsErr := rows(db, func(p *entrant) []any { return []any{&p.member, &p.Name, &p.Withdrawn} },
		`SELECT member, iif(folded NOTNULL OR ?, name, 'Former member'), withdrawn
		FROM entrants JOIN members ON id = member WHERE tournament = ? ORDER BY seed`, forOwner, e.ID)
	for _, p := range slices.Insert(entrants, 0, entrant{}) {
		e.Players, e.members = append(e.Players, p.Player), append(e.members, p.member)
	}
	matches, matchesErr := rows(db, func(m *tournament.Match) []any {
		return []any{&m.Seeds[0], &m.Seeds[1], &m.Game, &m.Fought, &m.Decided, &m.Winner, &m.Shots, &m.Forfeit}
	}, `SELECT high, low, m.game, ifnull(stage != 'placing', 0), decided, m.winner, shots,
			CASE WHEN ending = 'time' THEN ?2 WHEN ending = 'left' THEN ?3 WHEN ending = 'resigned' AND withdrawn THEN ?4 ELSE '' END
		FROM matches m LEFT JOIN games g ON g.id = m.game LEFT JOIN results r ON r.game = m.game WHERE m.tournament = ?1`,
		e.ID, ranOutOfTime, hasLeftClub, hasWithdrawn)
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

// Tournament returns the latest tournament with a name, or with any if that is "".
func (c *Club) Tournament(name string) (tournament.Tournament, error) {
	e, err := readTournament(c.reader, tournament.Title{Name: name}, true)
	return e.Tournament, err
}

// Tournament implements membership.Member.
func (m *Member) Tournament(which tournament.Title) (tournament.Tournament, tournament.Seed, error) {
	e, err := readTournament(m.club.reader, which, false)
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
	if summary.Format == string(tournament.Cup) && !summary.Finished {
		summary.StillIn, err = rows(db, oneField[string], `SELECT name FROM entrants JOIN members ON id = member
			WHERE tournament = `+latestTournament+` AND NOT withdrawn AND seed NOT IN
				(SELECT high + low - winner FROM matches WHERE tournament = `+latestTournament+` AND decided) ORDER BY seed`)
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
		if e, err := readTournament(tx, latest, true); err == nil && !e.Finished {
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
		id, err := guessMember(db, name)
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

// CancelTournament leaves the running tournament, or any that is named, with no winner.
// The server's next sweep ends its unfinished games, with no result.
func (c *Club) CancelTournament(name string) error {
	return c.change(func(tx *transaction) error {
		e, err := readTournament(tx, tournament.Title{Name: name}, true)
		if err != nil || e.Finished && name == "" {
			return cmp.Or(err, errors.New("no tournament is running: to strike out a finished one, give its name"))
		}
		tx.do(`UPDATE tournaments SET state = 'cancelled', winner = NULL WHERE id = ?`, e.ID)
		tx.do(`UPDATE games SET deadline = -1, withdrawn = ? WHERE tournament = ? AND `+unfinished, bothSeats, e.ID)
		c.addNews(tx, e.news("{detail} has been cancelled.", e.members))
		return nil
	})
}

// Withdraw implements membership.Member.
func (m *Member) Withdraw() error {
	c, self := m.club, m.ID()
	err := m.change(func(tx *transaction) error {
		e, err := readTournament(tx, latest, false)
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
