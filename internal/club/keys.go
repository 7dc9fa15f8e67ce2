package club

import (
	"database/sql"
	"errors"
	"time"

	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/remote/sshd"
)

// linkLife is how long a link code works.
const linkLife = 10 * time.Minute

// Code returns the code that lets a new member in.
func (c *Club) Code() (string, error) { return value[string](c.reader, `SELECT code FROM club`) }

// NewCode replaces the code. Members connect without it, so they are not affected.
func (c *Club) NewCode() (string, error) {
	code := sshd.NewCode()
	return code, c.exec(`UPDATE club SET code = ?`, code)
}

func isCode(db database, user string) bool {
	code, err := value[string](db, `SELECT code FROM club`)
	return err == nil && sshd.SameCode(user, code)
}

// Admits reports whether a user name is the club's code, or a link code that still works.
func (c *Club) Admits(user string) bool {
	_, err := value[MemberID](c.reader, `SELECT member FROM links WHERE digest = ? AND expires > ?`,
		sshd.CodeDigest(user), c.now())
	return isCode(c.reader, user) || err == nil
}

// Knows reports whether a key is a member's. It also reports true if the query fails, so that Visit can show the error.
func (c *Club) Knows(fingerprint string) bool {
	_, err := memberWithKey(c.reader, fingerprint)
	return !errors.Is(err, sql.ErrNoRows)
}

// Bans reports whether a removed member had a key, or a certificate for it. It reports true if the query fails.
func (c *Club) Bans(fingerprint, certificate string) bool {
	_, err := value[int](c.reader, `SELECT 1 FROM banned WHERE fingerprint IN (?, ?)`, fingerprint, certificate)
	return !errors.Is(err, sql.ErrNoRows)
}

func memberWithKey(db database, fingerprint string) (MemberID, error) {
	return value[MemberID](db, `SELECT member FROM keys WHERE fingerprint = ?`, fingerprint)
}

func checkKeyLimit(db database, id MemberID) error {
	return checkLimit(db, MaxKeys, "a member can have %d keys: remove one first", `SELECT count(*) FROM keys WHERE member = ?`, id)
}

func (c *Club) addKey(tx *transaction, id MemberID, fingerprint string) error {
	if _, err := memberWithKey(tx, fingerprint); err == nil {
		return errors.New("this key has just joined in another window: connect again")
	}
	return errors.Join(checkKeyLimit(tx, id), run(tx, `INSERT INTO keys VALUES (?, ?, ?)`, fingerprint, id, c.now()))
}

// redeem uses up a link code, and gives its member the key. It returns sql.ErrNoRows
// if the user name is no such code.
func (c *Club) redeem(visitor Visitor) (id MemberID, err error) {
	err = c.change(func(tx *transaction) error {
		id, err = value[MemberID](tx, `DELETE FROM links WHERE digest = ? AND expires > ? RETURNING member`,
			sshd.CodeDigest(visitor.User), c.now())
		if err != nil {
			return err
		}
		return c.addKey(tx, id, visitor.Fingerprint)
	})
	return id, err
}

// Link returns the ssh line that gives a member another key. It replaces any earlier one.
func (c *Club) Link(name string) (string, error) {
	id, err := guessMember(c.reader, name)
	if err != nil {
		return "", err
	}
	return c.link(id, c.change)
}

// Link implements membership.Identity.
func (m *Member) Link() (string, error) { return m.club.link(m.ID(), m.change) }

func (c *Club) link(id MemberID, change changer) (string, error) {
	code := sshd.NewCode()
	err := change(func(tx *transaction) error {
		return errors.Join(checkKeyLimit(tx, id),
			run(tx, `REPLACE INTO links SELECT id, ?, ? FROM members WHERE id = ? AND folded NOTNULL`,
				sshd.CodeDigest(code), c.now()+linkLife.Milliseconds(), id))
	})
	if err != nil {
		return "", err
	}
	return c.Line(code)
}

// Keys implements membership.Identity.
func (m *Member) Keys() ([]membership.Key, error) {
	return rows(m.club.reader, func(k *membership.Key) []any { return []any{&k.Fingerprint, timeField{&k.Added}, &k.InUse} },
		`SELECT fingerprint, added, fingerprint = ? FROM keys WHERE member = ? ORDER BY added`, m.visitor.Fingerprint, m.ID())
}

// RemoveKey implements membership.Identity. The next sweep ends the visits that use it.
func (m *Member) RemoveKey(fingerprint string) error {
	if fingerprint == m.visitor.Fingerprint {
		return errors.New("you are connected with that key: remove it from another machine")
	}
	// Two windows must not remove each other's keys, and leave none.
	return m.club.change(func(tx *transaction) error {
		id, err := value[MemberID](tx, `DELETE FROM keys WHERE fingerprint = ? AND member = (SELECT member FROM keys WHERE fingerprint = ?) RETURNING member`, fingerprint, m.visitor.Fingerprint)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		return errors.Join(err, run(tx, `DELETE FROM links WHERE member = ?`, id)) // the removed key may have created a link code
	})
}
