package club

import (
	"errors"
	"slices"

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
		`SELECT name, shots FROM saved s JOIN members m ON m.id = member
		WHERE attempt = ? AND finished AND NOT s.voided ORDER BY shots, moved`, date)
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

// closeDay names a daily sea's winners once its day is over.
func (c *Club) closeDay(tx *transaction) error {
	today := daily.DateOf(c.options.Now())
	open, err := value[daily.Date](tx, `SELECT day FROM club`)
	if err != nil || open == today {
		return err
	}
	tx.do(`UPDATE club SET day = ?`, today)
	if open < today {
		c.addDailyWinners(tx, open)
	}
	return nil
}

// addDailyWinners adds news of each member who sank a day's fleet in the fewest shots, unless there is such news.
func (c *Club) addDailyWinners(tx *transaction, date daily.Date) {
	type attempt struct {
		member MemberID
		shots  int
		told   bool
	}
	best, _ := rows(tx, func(a *attempt) []any { return []any{&a.member, &a.shots, &a.told} }, // a failure ends the transaction
		`WITH board AS (SELECT member, shots, moved FROM saved WHERE attempt = ?1 AND finished AND NOT voided)
		SELECT member, shots, member IN (SELECT one FROM news WHERE game = 0 AND kind = 'daily' AND detail = ?1)
		FROM board WHERE shots = (SELECT min(shots) FROM board) ORDER BY moved`, date)
	text := "{1} won the daily sea of {detail}, in "
	if len(best) > 1 {
		text = "{1} jointly won the daily sea of {detail}, in "
	}
	for _, a := range slices.DeleteFunc(best, func(a attempt) bool { return a.told }) {
		c.addNews(tx, newsItem{
			kind: membership.DailyNews, text: text + words.Count(a.shots, "shot") + ".",
			detail: string(date), about: [2]MemberID{a.member}, unread: []MemberID{a.member},
		})
	}
}

// passOnDailyWins gives the days that were won by attempts no longer on their boards to the next best.
func (c *Club) passOnDailyWins(tx *transaction) {
	dates, _ := rows(tx, oneField[daily.Date], `DELETE FROM news WHERE game = 0 AND kind = 'daily' AND (
		EXISTS (SELECT 1 FROM saved WHERE attempt = detail AND member = one AND voided) OR
		(SELECT voided FROM members WHERE id = one)) RETURNING detail`) // a failure ends the transaction
	for _, date := range dates {
		c.addDailyWinners(tx, date)
	}
}
