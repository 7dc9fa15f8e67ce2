package club

import (
	"cmp"
	"math"
	"time"

	"example.com/warroom/internal/club/membership"
)

const day = 24 * time.Hour

// A member is provisional with fewer rated games or opponents than these, or after so long with no rated game.
const (
	settledGames     = 5
	settledOpponents = 3
	longAbsence      = 90 * day
)

// standing is what a member's rated games add up to.
type standing struct {
	rating
	name                   string
	games, wins, opponents int
	lastRated              int64
}

const standingColumns = `name, rating, deviation, volatility, games, wins, opponents, last_rated`

func standingFields(s *standing) []any {
	return []any{&s.name, &s.rating.rating, &s.deviation, &s.volatility, &s.games, &s.wins, &s.opponents, &s.lastRated}
}

func standingOf(db database, id MemberID) (standing, error) {
	return row(db, standingFields, `SELECT `+standingColumns+` FROM members WHERE id = ?`, id)
}

func (s standing) save(tx *transaction, id MemberID) {
	tx.do(`UPDATE members SET (rating, deviation, volatility, games, wins, opponents, last_rated)
		= (?, ?, ?, ?, ?, ?, ?)
		WHERE id = ?`, s.rating.rating, s.deviation, s.volatility, s.games, s.wins, s.opponents, s.lastRated, id)
}

func (s standing) idle(now int64) time.Duration {
	return time.Duration(now-s.lastRated) * time.Millisecond
}

// at returns the standing as members see it at some time.
func (s standing) at(now int64) membership.Standing {
	round := func(x float64) float64 { return math.Round(x*100) / 100 }
	return membership.Standing{
		Name: s.name, Rating: round(s.rating.rating), Deviation: round(s.aged(s.idle(now)).deviation),
		Games: s.games, Wins: s.wins,
		Provisional: s.games < settledGames || s.opponents < settledOpponents || s.idle(now) >= longAbsence,
	}
}

// Ladder implements membership.Member.
func (m *Member) Ladder() ([]membership.Standing, error) { return m.club.ladder(`rating DESC, folded`) }

// leaders returns the top of the ladder, without reading the rest.
func (c *Club) leaders() ([]membership.Standing, error) {
	top, err := c.ladder(`games >= 5 AND opponents >= 3 DESC, rating DESC LIMIT 20`) // more than three, as some may be provisional through absence
	return top[:min(len(top), 3)], err
}

func (c *Club) ladder(order string) ([]membership.Standing, error) {
	found, err := rows(c.reader, standingFields,
		`SELECT `+standingColumns+` FROM members WHERE folded NOTNULL AND games > 0 ORDER BY `+order)
	settled, provisional := []membership.Standing{}, []membership.Standing{}
	for _, s := range found {
		if shown := s.at(c.now()); shown.Provisional {
			provisional = append(provisional, shown)
		} else {
			settled = append(settled, shown)
		}
	}
	return append(settled, provisional...), err
}

// tally works standings out from results.
type tally struct {
	standings map[MemberID]standing
	met       map[[2]MemberID]bool // the pairs who have had a rated game
}

func newTally() tally { return tally{map[MemberID]standing{}, map[[2]MemberID]bool{}} }

// count counts a rated game, as a Glicko-2 rating period of its own, and notes in r what it did to the ratings.
func (t tally) count(r *result) {
	var before [2]standing
	for i, id := range r.members {
		before[i] = cmp.Or(t.standings[id], standing{rating: firstRating})
		if r.ages {
			before[i].rating = before[i].aged(before[i].idle(r.at))
		}
	}
	for i, s := range before {
		score, pair := 1-i, [2]MemberID{r.members[i], r.members[1-i]}
		s.rating = s.after(scored{before[1-i].rating, float64(score)})
		s.games, s.wins, s.lastRated = s.games+1, s.wins+score, r.at
		if !t.met[pair] {
			s.opponents++
		}
		t.standings[r.members[i]], t.met[pair] = s, true
		r.before[i], r.after[i] = before[i].rating.rating, s.rating.rating
	}
}
