package club

import (
	"cmp"
	"errors"
	"math/rand/v2"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/table"
)

func checkGameLimit(db database, id MemberID) error {
	return checkLimit(db, MaxGames, "you have %d unfinished games and challenges: finish or withdraw one first",
		`SELECT count(*) FROM games WHERE one = ?1 AND `+unfinished+` OR two = ?1 AND stage IN ('placing', 'battle')`, id)
}

// Challenge implements membership.Games.
func (m *Member) Challenge(name string, rules battleship.Rules) (membership.GameNumber, error) {
	return m.changeChallenge(func(tx *transaction) (membership.GameNumber, error) {
		if name == "" {
			return m.challenge(tx, 0, rules)
		}
		other, err := findMember(tx, name)
		if err != nil {
			return 0, err
		}
		return m.challenge(tx, other, rules)
	})
}

// Accept implements membership.Games.
func (m *Member) Accept(id membership.GameNumber) error {
	_, err := m.changeChallenge(func(tx *transaction) (membership.GameNumber, error) { return id, m.accept(tx, id) })
	return err
}

// errExists rolls back the transaction of Play when the game already exists.
var errExists = errors.New("the game exists")

// Play implements membership.Games. It is one transaction, so two members who
// ask for each other at once get one game.
func (m *Member) Play(name string, rules battleship.Rules) (membership.GameNumber, error) {
	id, err := m.changeChallenge(func(tx *transaction) (membership.GameNumber, error) {
		other, err := guessMember(tx, name)
		if err != nil {
			return 0, err
		}
		// Prefer a game in play, then the other's challenge to this member, their open challenge, and this member's own.
		found, err := games(tx, `WHERE (one = ?1 AND two = ?2 OR one = ?2 AND ifnull(two, ?1) = ?1) AND ?1 != ?2 AND `+unfinished+`
			AND NOT withdrawn ORDER BY stage = 'challenge', one = ?1, two ISNULL, g.id LIMIT 1`, m.ID(), other)
		switch {
		case err != nil:
			return 0, err
		case len(found) == 0:
			return m.challenge(tx, other, rules)
		case found[0].stage == challenge && found[0].members[engine.One] == other:
			return found[0].ID, m.accept(tx, found[0].ID)
		default:
			return found[0].ID, errExists
		}
	})
	if errors.Is(err, errExists) {
		return id, nil
	}
	return id, err
}

// changeChallenge makes or accepts a challenge, and tells those whom that concerns.
func (m *Member) changeChallenge(
	work func(tx *transaction) (membership.GameNumber, error),
) (id membership.GameNumber, err error) {
	c := m.club
	var g gameRow
	err = m.change(func(tx *transaction) error {
		if id, err = work(tx); err == nil {
			g, err = gameOf(tx, id)
		}
		return err
	})
	if err != nil {
		return id, err
	}
	if g.stage == challenge {
		c.tell(g.members[engine.One], id, "")
		c.tell(g.members[engine.Two], id, g.Players[engine.One]+" challenges you.")
	} else {
		c.ifOpen(id, func(t *table.Table) { t.Rename(engine.Two, g.Players[engine.Two]) })
		c.tell(g.members[engine.One], id, g.Players[engine.Two]+" has accepted your challenge.")
		c.tell(g.members[engine.Two], id, "")
	}
	c.tellEverybody()
	return id, nil
}

// challenge challenges another member, or anybody if other is zero.
func (m *Member) challenge(tx *transaction, other MemberID, rules battleship.Rules) (membership.GameNumber, error) {
	self, c := m.ID(), m.club
	if other == self {
		return 0, errors.New("you cannot play yourself")
	}
	const mostToOne = 3
	data, err := c.newRecord(rules)
	err = cmp.Or(err, rules.Validate(), checkGameLimit(tx, self), checkLimit(tx, mostToOne, "you have %d such challenges waiting already",
		`SELECT count(*) FROM games WHERE one = ? AND stage = 'challenge' AND ifnull(two, 0) = ?`, self, other))
	if err != nil {
		return 0, err
	}
	id, err := value[membership.GameNumber](tx,
		`INSERT INTO games (one, two, stage, needs, moved, deadline, rules, record)
		VALUES (?, nullif(?, 0), 'challenge', ?, ?, ?, ?, ?) RETURNING id`, self, other, only(engine.One), c.now(), c.newDeadline(), toJSON(rules), data)
	it := newsItem{kind: membership.ChallengeNews, text: "{1} challenged {2}.", about: [2]MemberID{self, other}, game: id}
	if it.known, it.unread = it.about[:1], it.about[1:]; other == 0 {
		it.text = "{1} challenged anybody."
	}
	c.addNews(tx, it)
	return id, err
}

// newRecord returns the record of a game that has yet to begin. Its names are filled in on reading.
func (c *Club) newRecord(rules battleship.Rules) ([]byte, error) {
	return record.Record{
		Header:     record.Header{Played: c.options.Now(), Players: library.Players([2]string{}, record.Person)},
		Battleship: &record.Battleship{Rules: rules, First: engine.Seat(rand.IntN(2))},
	}.Encode()
}

func (m *Member) accept(tx *transaction, id membership.GameNumber) error {
	self := m.ID()
	if err := checkGameLimit(tx, self); err != nil {
		return err
	}
	_, err := value[membership.GameNumber](tx,
		`UPDATE games SET two = ?1, stage = 'placing', needs = needs | ?3, deadline = ?4
		WHERE id = ?2 AND stage = 'challenge' AND one != ?1 AND ifnull(two, ?1) = ?1 AND deadline > 0 RETURNING id`, self, id, only(engine.Two), m.club.newDeadline())
	markChallengeRead(tx, id)
	return orElse(err, "that challenge has just been taken or withdrawn")
}

// Cancel implements membership.Games.
func (m *Member) Cancel(id membership.GameNumber) error {
	self := m.ID()
	return m.club.cancel(id, m.change, func(g gameRow) (cause, error) {
		switch seat, ok := g.seatOf(self); {
		case !ok || g.stage != challenge:
			return "", errors.New("that challenge has just been accepted")
		case seat == engine.Two:
			return declined, nil
		default:
			return withdrawn, nil
		}
	})
}
