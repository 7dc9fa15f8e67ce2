package club

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club/membership"
)

// MemberID identifies a member. Unlike their name, it never changes.
type MemberID int64

// anybody is the second player of an open challenge.
const anybody = "anybody"

// reservedNames would be taken for something other than a member.
var reservedNames = []string{"easy", "normal", "hard", "master", "random", "density", "computer", "nobody", anybody}

// fold returns what is left of a name without its case, spacing and Unicode form.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name))))
}

// checkName returns a name as plain text, or says why a member cannot have it.
func checkName(db database, name string, self MemberID) (string, error) {
	name = norm.NFC.String(strings.Join(strings.Fields(engine.PlainText(name)), " "))
	switch holder, err := findMember(db, name); {
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.So) }):
		return "", errors.New("a name needs a letter or a digit")
	case engine.CleanName(name) != name:
		return "", fmt.Errorf("a name can be at most %d columns wide", engine.NameWidth)
	case slices.Contains(reservedNames, fold(name)):
		return "", fmt.Errorf("nobody can be called %s: choose another name", name)
	case err == nil && holder != self:
		return "", fmt.Errorf("the name %s is taken: choose another", name)
	default:
		return name, nil
	}
}

func findMember(db database, name string) (MemberID, error) {
	id, err := value[MemberID](db, `SELECT id FROM members WHERE folded = ?`, fold(name))
	return id, orElse(err, "no member is called "+engine.CleanName(name))
}

// SetName implements membership.Identity.
func (m *Member) SetName(name string) error {
	c, id := m.club, m.ID()
	joining := id == 0
	err := m.change(func(tx *transaction) (err error) {
		name, err = checkName(tx, name, id)
		switch {
		case err != nil:
			return err
		case joining:
			id, err = m.join(tx, name)
			return err
		default:
			return run(tx, `UPDATE members SET name = ?, folded = ? WHERE id = ? AND folded NOTNULL`, name, fold(name), id)
		}
	})
	if err != nil {
		return err
	}
	if joining {
		c.options.Log.Info("joined", "member", name)
		c.arrive(m, id, name)
		return nil
	}
	c.rename(id, name)
	return nil
}

func (m *Member) join(tx *transaction, name string) (MemberID, error) {
	if !m.visitor.Open && !isCode(tx, m.visitor.User) {
		return 0, errors.New("the club's code has just been replaced: ask the owner for the new line")
	}
	err := checkLimit(tx, MaxMembers, "the club is full: it has %d members", `SELECT count(folded) FROM members`)
	if err != nil {
		return 0, err
	}
	id, err := value[MemberID](tx, `INSERT INTO members (name, folded, joined) VALUES (?, ?, ?) RETURNING id`, name, fold(name), m.club.now())
	if err != nil {
		return 0, err
	}
	return id, m.club.addKey(tx, id, m.visitor.Fingerprint)
}

// Members implements membership.Games.
func (m *Member) Members() ([]string, error) {
	return rows(m.club.reader, oneField[string], `SELECT name FROM members WHERE folded NOTNULL AND id != ? ORDER BY folded`, m.ID())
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
		tx.do(`UPDATE members SET folded = NULL, settings = '{}', voided = ? WHERE id = ?`, void, id)
		// A deadline of -1 has passed, and nothing extends it.
		tx.do(`UPDATE games SET deadline = -1 WHERE ? IN (one, two) AND `+unfinished, id)
		tx.do(`INSERT OR IGNORE INTO banned SELECT fingerprint FROM keys WHERE member = ?`, id)
		for _, table := range []string{"keys", "links", "saved", "cache", "practice"} {
			tx.do(`DELETE FROM `+table+` WHERE member = ?`, id)
		}
	}
	if void {
		return c.rateAgain(func(r result) bool { return slices.Contains(r.members[:], id) }, remove)
	}
	return c.change(func(tx *transaction) error {
		remove(tx)
		return nil
	})
}
