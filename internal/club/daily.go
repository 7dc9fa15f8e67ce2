package club

import (
	"errors"

	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/daily"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/words"
)

// DailyFleet implements library.Library. Each club has seas of its own.
func (m *Member) DailyFleet(date daily.Date) battleship.Fleet {
	return daily.SecretFleet(m.club.secret, date)
}

// DailyBoard implements membership.Member.
func (m *Member) DailyBoard(date daily.Date) ([]membership.DailyScore, error) {
	m.club.flush(m.ID())
	return rows(m.club.reader, func(r *membership.DailyScore) []any { return []any{&r.Name, &r.Shots} },
		`SELECT name, shots FROM saved JOIN members m ON m.id = member
		WHERE attempt = ? AND finished ORDER BY shots, moved`, date)
}

// DailyRecord implements membership.Member.
func (m *Member) DailyRecord(date daily.Date, name string) (record.Record, error) {
	m.club.flush(m.ID())
	db := m.club.reader
	// An attempt that was begun on its day can be finished on a later one.
	const closed = `SELECT ifnull((SELECT finished FROM saved WHERE attempt = ?1 AND member = ?2), ?1 < ?3 AND NOT ?4)`
	m.club.mu.Lock()
	open := m.club.claims[claim{m.id, library.GameID("daily-" + date)}] != nil // perhaps with no shot saved yet
	m.club.mu.Unlock()
	if over, _ := value[bool](db, closed, date, m.ID(), daily.DateOf(m.club.options.Now()), open); !over {
		return record.Record{}, errors.New("finish the day's sea first: another's shots would give it away")
	}
	found, err := row(db, storedFields, `SELECT s.id, record, name, '' FROM saved s JOIN members m ON m.id = member
		WHERE attempt = ? AND folded = ? AND finished`, date, fold(name))
	if err != nil {
		return record.Record{}, orElse(err, "that member has not finished the day's sea")
	}
	game, _, err := m.club.decode(found)
	return game, err
}

// addDailyWinner adds news of a daily sea's winner once its day is over. Of equals, the first to finish wins.
func (c *Club) addDailyWinner(tx *transaction) error {
	today := daily.DateOf(c.options.Now())
	open, err := value[daily.Date](tx, `SELECT day FROM club`)
	if err != nil || open == today {
		return err
	}
	tx.do(`UPDATE club SET day = ?`, today)
	type attempt struct {
		member MemberID
		shots  int
	}
	best, err := rows(tx, func(a *attempt) []any { return []any{&a.member, &a.shots} },
		`SELECT member, shots FROM saved WHERE attempt = ?1 AND ?1 < ?2 AND finished ORDER BY shots, moved LIMIT 1`,
		open, today)
	for _, a := range best {
		c.addNews(tx, newsItem{
			kind: membership.DailyNews, text: "{1} won the daily sea of {detail}, in " + words.Count(a.shots, "shot") + ".",
			detail: string(open), about: [2]MemberID{a.member}, unread: []MemberID{a.member},
		})
	}
	return err
}
