package club

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
)

// HasOneOwner implements library.Library.
func (*Member) HasOneOwner() bool { return true }

// The queries for all that member ?1 may read: their own games, and from either seat their
// finished ones with others, whose ids are numbers. No unfinished fleet of
// another member is in them. A removed opponent is shown as "Former member",
// as the reader may have taken that opponent's name since.
const (
	ownGames = `SELECT s.id, record, name AS first, '' AS second, moved
		FROM saved s JOIN members m ON m.id = member WHERE member = ?1 AND `
	gamesWithOthers = `SELECT cast(g.id AS TEXT), record, iif(one != ?1 AND a.folded ISNULL, 'Former member', a.name),
			iif(two != ?1 AND b.folded ISNULL, 'Former member', b.name), moved
		FROM games g JOIN members a ON a.id = one JOIN members b ON b.id = two WHERE stage = 'finished' AND `
	gamesAsOne = gamesWithOthers + `one = ?1 AND hidden & 1 = 0 AND `
	gamesAsTwo = gamesWithOthers + `two = ?1 AND hidden & 2 = 0 AND `
)

// newest ends a query with a limit on its rows.
func newest(most int) string { return fmt.Sprint(` ORDER BY moved DESC LIMIT `, most) }

// stored is a record, and the present names of its members.
type stored struct {
	id    library.GameID
	data  []byte
	names [2]string
}

func storedFields(s *stored) []any { return []any{&s.id, &s.data, &s.names[0], &s.names[1]} }

// stored returns the member's games, latest first: those of their own and those with others
// that two conditions pick. Their parameters begin at ?2.
func (m *Member) stored(own, withOthers string, args ...any) ([]stored, error) {
	m.club.flush(m.ID())
	return rows(m.club.reader, storedFields, `SELECT id, record, first, second FROM (SELECT * FROM (`+ownGames+own+`)
		UNION ALL SELECT * FROM (`+gamesAsOne+withOthers+`) UNION ALL SELECT * FROM (`+gamesAsTwo+withOthers+`))
		ORDER BY moved DESC, id DESC`, append([]any{m.ID()}, args...)...)
}

func (m *Member) summaries(own, withOthers string, args ...any) (games []library.SavedGame, damaged []error) {
	found, err := m.stored(own, withOthers, args...)
	if err != nil {
		return nil, []error{err}
	}
	for _, s := range found {
		if _, summary, err := m.club.decode(s); err != nil {
			damaged = append(damaged, err)
		} else {
			games = append(games, library.SavedGame{ID: s.id, Summary: summary})
		}
	}
	return games, damaged
}

// List implements library.Library.
func (m *Member) List() ([]library.SavedGame, []error) {
	m.club.retry(m.ID())
	return m.summaries(`true`, `true`)
}

// Recent implements library.Library.
func (m *Member) Recent(since daily.Date) ([]library.SavedGame, []error) {
	m.club.retry(m.ID())
	const own = `SELECT rowid FROM saved WHERE member = ?1 AND `
	few := newest(library.RecentGames)
	return m.summaries(`s.rowid IN (`+own+`attempt >= ?2 UNION `+own+`finished = 0 AND instr(record, '"daily"')
		UNION SELECT * FROM (`+own+`finished = 0`+few+`) UNION SELECT * FROM (`+own+`finished = 1`+few+`))`, `true`+few, since)
}

// Finished implements library.Library.
func (m *Member) Finished() iter.Seq[library.SavedGame] {
	return func(yield func(library.SavedGame) bool) {
		const most = 200
		found, _ := m.stored(`finished = 1`+newest(most), `true`+newest(most))
		for _, s := range found[:min(len(found), most)] {
			if _, summary, err := m.club.decode(s); err == nil && !yield(library.SavedGame{ID: s.id, Summary: summary}) {
				return
			}
		}
	}
}

// Latest implements library.Library.
func (m *Member) Latest() (library.SavedGame, bool) {
	m.club.retry(m.ID())
	games, _ := m.summaries(`finished = 0`+newest(5), `false`)
	m.club.mu.Lock()
	defer m.club.mu.Unlock()
	for _, game := range games {
		if holder := m.club.claims[claim{m.id, game.ID}]; holder == nil || holder == m {
			return game, true
		}
	}
	return library.SavedGame{}, false
}

// Read implements library.Library.
func (m *Member) Read(id library.GameID) (record.Record, error) {
	found, err := m.stored(`s.id = ?2`, `g.id = ?2`, id)
	if len(found) == 0 {
		return record.Record{}, errors.Join(err, fmt.Errorf("you have no game %.20q", id))
	}
	game, _, err := m.club.decode(found[0])
	return game, err
}

// claim is one of a member's own games, which only one of their windows may have open.
type claim struct {
	member MemberID
	game   library.GameID
}

func (m *Member) claim(id library.GameID) error {
	m.club.mu.Lock()
	defer m.club.mu.Unlock()
	if holder := m.club.claims[claim{m.id, id}]; holder != nil && holder != m {
		return errors.New("you have that game open in another window")
	}
	if m.ctx.Err() == nil { // a visit that has ended would never release it
		m.club.claims[claim{m.id, id}] = m
	}
	return nil
}

// Release implements library.Library.
func (m *Member) Release(id library.GameID) {
	m.backlog.forgetRefused(id)
	m.club.mu.Lock()
	defer m.club.mu.Unlock()
	if m.club.claims[claim{m.id, id}] == m {
		delete(m.club.claims, claim{m.id, id})
	}
}

// Claim implements library.Library.
func (m *Member) Claim(id library.GameID) (record.Record, error) {
	if err := m.claim(id); err != nil {
		return record.Record{}, err
	}
	m.club.retry(m.ID())
	if err := m.club.flush(m.ID())[id]; err != nil { // the database has an older game than was played
		m.Release(id)
		return record.Record{}, fmt.Errorf("its latest moves are not saved yet: %w", err)
	}
	game, err := m.Read(id)
	if summary, _ := game.Summary(); err == nil && summary.Outcome.Over() {
		err = errors.New("that game has been finished meanwhile")
	}
	if err != nil {
		m.Release(id)
	}
	return game, err
}

// Reserve implements library.Library.
func (m *Member) Reserve(id library.GameID) (used bool, err error) {
	if err := m.claim(id); err != nil {
		return false, err
	}
	m.club.flush(m.ID())
	return value[bool](m.club.reader, `SELECT count(*) FROM saved WHERE member = ? AND id = ?`, m.ID(), id)
}

// Save implements library.Library. A write that fails is tried again by List,
// Latest, Claim and Close, unless Await has refused it.
func (m *Member) Save(id library.GameID, game record.Record) library.GameID {
	if id == "" {
		id = library.GameID("own-" + strings.ToLower(rand.Text()[:10]))
	}
	moved, taken := m.club.now(), m.claim(id)
	m.backlog.add(id, func() error {
		if taken != nil {
			return taken
		}
		return m.write(id, game, moved)
	})
	return id
}

func (m *Member) write(id library.GameID, game record.Record, moved int64) error {
	summary, err := game.Summary()
	data, encodeErr := game.Encode()
	if err := errors.Join(err, encodeErr); err != nil {
		return err
	}
	attempt := sql.NullString{String: summary.Daily, Valid: summary.Daily != "" && !summary.Practice}
	self := m.ID()
	return m.change(func(tx *transaction) error {
		const others = `SELECT count(*) FROM saved WHERE member = ? AND id != ?`
		if err := checkLimit(tx, MaxSaved, "you have %d saved games: delete some", others, self, id); err != nil {
			return err
		}
		return run(tx, `INSERT INTO saved (member, id, finished, moved, attempt, shots, record) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
			ON CONFLICT (member, id) DO UPDATE SET finished = ?3, moved = ?4, shots = ?6, record = ?7`,
			self, id, summary.Outcome.Over(), moved, attempt, summary.Shots[engine.One], data)
	})
}

// Await implements library.Library.
func (m *Member) Await(id library.GameID) error { return m.backlog.await(id) }

// Delete implements library.Library. A game with another member is only hidden from this one.
func (m *Member) Delete(id library.GameID) error {
	if number, err := strconv.ParseInt(string(id), 10, 64); err == nil {
		return m.exec(`UPDATE games SET hidden = hidden | ((one = ?1) + 2 * (two = ?1))
			WHERE id = ?2 AND stage = 'finished'`, m.ID(), number)
	}
	if err := m.claim(id); err != nil {
		return err
	}
	defer m.Release(id)
	for _, b := range m.club.backlogs(m.ID()) { // drop failed saves, as a retry would bring the game back
		_ = b.await(id)
		b.forgetRefused(id)
	}
	return m.change(func(tx *transaction) error {
		const attempts = `SELECT count(*) FROM saved WHERE member = ? AND id = ? AND attempt NOTNULL`
		switch isAttempt, err := value[bool](tx, attempts, m.ID(), id); {
		case err != nil:
			return err
		case isAttempt:
			return errors.New("an attempt at the club's daily sea stays on its board, and cannot be deleted")
		default:
			return run(tx, `DELETE FROM saved WHERE member = ? AND id = ?`, m.ID(), id)
		}
	})
}

// SaveInvite implements library.Library. A member has no bot and no port to come back to.
func (*Member) SaveInvite(library.GameID, library.Invite) {}

// Invite implements library.Library.
func (*Member) Invite(library.GameID) (library.Invite, error) { return library.Invite{}, nil }
