package club

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"example.com/warroom/internal/club/membership"
)

// MemberID identifies a member. Unlike their name, it never changes.
type MemberID int64

// join makes the visitor a member, and returns their name in the form that is stored.
func (m *Member) join(tx *transaction, name string) (MemberID, string, error) {
	if v := m.visitor; !isCode(tx, v.User) && (!v.Open || m.club.Bans(v.Fingerprint, v.Certificate)) {
		return 0, "", errors.New("the code has just been replaced, or your key removed: ask the owner for the line")
	}
	name, err := m.club.checkName(tx, name, 0)
	err = cmp.Or(err,
		checkLimit(tx, MaxMembers, "the club is full: it has %d members", `SELECT count(folded) FROM members`))
	if err != nil {
		return 0, "", err
	}
	id, err := value[MemberID](tx, `INSERT INTO members (name, folded, skeleton, joined)
		VALUES (?, ?, ?, ?) RETURNING id`, name, fold(name), skeleton(name), m.club.now())
	return id, name, cmp.Or(err, m.club.addKey(tx, id, m.visitor.Fingerprint))
}

// Listing is a member, as the owner sees them.
type Listing struct {
	membership.Standing
	Keys   int       `json:"keys"`
	Joined time.Time `json:"joined"`
}

// Members lists every member, by name.
func (c *Club) Members() ([]Listing, error) {
	type member struct {
		standing
		listed Listing
	}
	found, err := rows(c.reader, func(m *member) []any {
		return append(standingFields(&m.standing), &m.listed.Keys, timeField{&m.listed.Joined})
	}, `SELECT `+standingColumns+`, (SELECT count(*) FROM keys WHERE member = id), joined FROM members
		WHERE folded NOTNULL ORDER BY folded`)
	listings := make([]Listing, len(found))
	for i, m := range found {
		listings[i] = m.listed
		listings[i].Standing = m.at(c.now())
	}
	return listings, err
}

// Remove removes a member, with their keys and their own games, and voids their
// games with others if asked to. They can make no move from then on, and the
// server's next sweep ends their visits and their unfinished games.
func (c *Club) Remove(name string, void bool) error {
	id, err := findMember(c.reader, name)
	if err != nil {
		return err
	}
	remove := func(tx *transaction) {
		c.recordFormerName(tx, id, "")
		tx.do(`UPDATE members SET folded = NULL, settings = '{}', voided = ? WHERE id = ?`, void, id)
		_ = c.withdraw(tx, id) // a failure ends the transaction
		// A deadline of -1 has passed, and nothing extends it.
		tx.do(`UPDATE games SET deadline = -1 WHERE ? IN (one, two) AND `+unfinished, id)
		tx.do(`INSERT OR IGNORE INTO banned SELECT fingerprint FROM keys WHERE member = ?`, id)
		for _, table := range []string{"keys", "links", "saved", "cache", "practice"} {
			tx.do(`DELETE FROM `+table+` WHERE member = ?`, id)
		}
		c.passOnDailyWins(tx)
	}
	if void {
		return c.recalculateRatings(func(r result) bool { return slices.Contains(r.members[:], id) }, remove)
	}
	return c.change(func(tx *transaction) error {
		remove(tx)
		return nil
	})
}
