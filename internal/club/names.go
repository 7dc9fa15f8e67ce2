package club

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/words"
)

// anybody is the second player of an open challenge.
const anybody = "anybody"

// reservedNames would be taken for something other than a member.
var reservedNames = []string{
	"easy", "normal", "hard", "master", "random", "density", "computer", "nobody", anybody, "former member",
	"you", "club", "the club", "warroom", "server",
}

// ownerWords make a name pass for the owner's, wherever they stand in it, with or without "the".
var ownerWords = []string{"owner", "admin", "administrator", "moderator"}

// passesForAnother reports whether a name looks reserved, or like the owner's, whatever its punctuation.
func passesForAnother(name string) bool {
	parts := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	whole := strings.Join(parts, "")
	alike := func(text, word string) bool {
		return fold(text) == fold(word) || skeleton(text) == skeleton(word) || skeleton(text) == skeleton(strings.ToUpper(word))
	}
	return slices.ContainsFunc(reservedNames, func(word string) bool { return alike(name, word) || alike(whole, word) }) ||
		slices.ContainsFunc(ownerWords, func(word string) bool {
			return alike(name, word) || alike(whole, word) || strings.HasPrefix(skeleton(whole), skeleton("the"+word)) ||
				slices.ContainsFunc(parts, func(part string) bool { return alike(part, word) })
		})
}

// fold returns what is left of a name without its case, spacing and Unicode form.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name))))
}

// skeleton returns how a name looks, by UTS 39, without the characters that draw nothing.
// Shapes are compared before case is folded, as "I" looks like "l", and again after, as "m" looks like "rn".
func skeleton(name string) string {
	const blankBraille, nullNotehead = '\u2800', '\U0001d159'
	isBlank := func(r rune) bool {
		return unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) || r == blankBraille || r == nullNotehead
	}
	visible := strings.Join(strings.FieldsFunc(name, isBlank), "")
	return confusables.Skeleton(fold(confusables.Skeleton(visible)))
}

// checkName returns a name as plain text, or says why a member cannot have it.
func (c *Club) checkName(db database, name string, self MemberID) (string, error) {
	const reservedDays = 30 // how long other members cannot take a name that was given up
	name = norm.NFC.String(words.OneLine(name))
	folded, looks := fold(name), skeleton(name)
	// A member whose present name already resembles another's may choose a name that still does.
	const alike = ` AND (folded = ?2 OR skeleton = ?3 AND ?3 NOT IN (SELECT skeleton FROM members WHERE id = ?1))`
	taken, err := value[bool](db, `SELECT count(folded) > 0 FROM members WHERE id != ?1`+alike, self, folded, looks)
	recent, recentErr := value[bool](db, `SELECT count(*) > 0 FROM former_names WHERE member != ?1 AND at > ?4`+alike,
		self, folded, looks, c.options.Now().AddDate(0, 0, -reservedDays).UnixMilli())
	switch {
	case !strings.ContainsFunc(looks, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.So) }):
		return "", errors.New("a name needs a letter or a digit")
	case engine.CleanName(name) != name:
		return "", fmt.Errorf("a name can be at most %d columns wide", engine.NameWidth)
	case passesForAnother(name):
		return "", fmt.Errorf("nobody can be called %s: choose another name", name)
	case taken:
		return "", fmt.Errorf("the name %s is taken: choose another", name)
	case recent:
		return "", fmt.Errorf("the name %s was in use in the last %d days: choose another", name, reservedDays)
	default:
		return name, cmp.Or(err, recentErr)
	}
}

func findMember(db database, name string) (MemberID, error) {
	id, err := value[MemberID](db, `SELECT id FROM members WHERE folded = ?`, fold(name))
	return id, orElse(err, "no member is called "+engine.CleanName(name))
}

// guessMember is findMember for a name typed on a command line. That may have lost its
// quotes, or be a look-alike or a prefix of one member's name.
func guessMember(db database, name string) (MemberID, error) {
	id, missing := findMember(db, name)
	found, err := rows(db, oneField[MemberID], `SELECT id FROM members WHERE skeleton = ?2 AND +folded NOTNULL
		OR folded IN ('"' || ?1 || '"', '''' || ?1 || '''') OR folded > ?1 AND folded < ?1 || char(0x10ffff)
		LIMIT 2`, fold(name), skeleton(name))
	switch {
	case missing == nil || len(found) == 0 || fold(name) == "":
		return id, cmp.Or(err, missing)
	case len(found) > 1:
		return 0, fmt.Errorf("%s could be several members: give the whole name", engine.CleanName(name))
	}
	return found[0], nil
}

// SetName implements membership.Identity.
func (m *Member) SetName(typed string) error {
	c, id, name := m.club, m.ID(), ""
	joining := id == 0
	err := m.change(func(tx *transaction) (err error) {
		if joining {
			id, name, err = m.join(tx, typed)
			c.addNews(tx, newsItem{kind: membership.MemberNews, text: "{1} joined the club.", about: [2]MemberID{id}})
			return err
		}
		const mostInADay = 5 // each change reserves the old name, and adds an item of news
		err = checkLimit(tx, mostInADay, "you can change your name %d times a day",
			`SELECT count(*) FROM former_names WHERE member = ? AND at > ?`, id, c.now()-day.Milliseconds())
		if err == nil {
			name, err = c.rename(tx, id, typed)
		}
		return err
	})
	if err == nil && joining {
		c.options.Log.Info("joined", "member", name)
		c.arrive(m, id, name)
	} else if err == nil {
		c.showName(id, name)
	}
	return err
}

// Rename gives a member a new name, which the server shows from its next sweep.
func (c *Club) Rename(old, name string) error {
	return c.change(func(tx *transaction) error {
		id, err := guessMember(tx, old)
		if err == nil {
			_, err = c.rename(tx, id, name)
		}
		return err
	})
}

// rename changes a member's name, and returns it in the form that is stored.
func (c *Club) rename(tx *transaction, id MemberID, name string) (string, error) {
	name, err := c.checkName(tx, name, id)
	if err != nil {
		return "", err
	}
	if old, _ := value[string](tx, `SELECT name FROM members WHERE id = ?`, id); old != name {
		it := newsItem{kind: membership.RenameNews, text: "{detail}.", detail: old + " is now called " + name}
		it.about, it.known = [2]MemberID{id}, []MemberID{id}
		c.addNews(tx, it)
	}
	c.recordFormerName(tx, id, name)
	tx.do(`UPDATE members SET name = ?, folded = ?, skeleton = ? WHERE id = ?`, name, fold(name), skeleton(name), id)
	return name, nil
}

// recordFormerName notes that a member is giving up their name for next, which is "" if they are removed.
func (c *Club) recordFormerName(tx *transaction, id MemberID, next string) {
	tx.do(`INSERT INTO former_names (member, name, folded, skeleton, at, unshown)
		SELECT id, name, folded, skeleton, ?1, ?2 != '' FROM members WHERE id = ?3 AND name != ?2 AND folded NOTNULL`,
		c.now(), next, id)
}

// showRenames logs and shows the renames since the last sweep, which another process may have made.
func (c *Club) showRenames() error {
	type change struct {
		serial    int64
		member    MemberID
		old, name string
	}
	changes, err := rows(c.reader, func(r *change) []any { return []any{&r.serial, &r.member, &r.old, &r.name} },
		`SELECT serial, member, f.name, m.name FROM former_names f JOIN members m ON m.id = member WHERE unshown`)
	for _, r := range changes {
		c.options.Log.Info("renamed", "member", r.name, "was", r.old)
		c.showName(r.member, r.name)
		err = cmp.Or(err, c.exec(`UPDATE former_names SET unshown = 0 WHERE serial = ?`, r.serial))
	}
	return err
}

// addSkeletons fills in the skeleton of each name that an older schema stored without one.
func addSkeletons(tx *transaction) error {
	names, err := rows(tx, oneField[string], `SELECT name FROM members WHERE folded NOTNULL`)
	for _, name := range names {
		tx.do(`UPDATE members SET skeleton = ? WHERE folded = ?`, skeleton(name), fold(name))
	}
	return err
}
