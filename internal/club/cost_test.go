package club

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/tournament"
)

// recorder connects to a database, and keeps every statement with its latest arguments.
type recorder struct {
	sqlite driver.Driver
	path   string

	mu   sync.Mutex
	seen map[string][]any
}

func (r *recorder) Driver() driver.Driver { return r.sqlite }

func (r *recorder) Connect(context.Context) (driver.Conn, error) {
	conn, err := r.sqlite.Open(r.path + "?_txlock=immediate&_pragma=busy_timeout(5000)")
	return recordedConn{conn, r}, err
}

type recordedConn struct {
	driver.Conn
	*recorder
}

// skip has database/sql go on to prepare the statement on the real connection.
func (r *recorder) skip(query string, args []driver.NamedValue) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.seen[query] = nil
	for _, arg := range args {
		r.seen[query] = append(r.seen[query], arg.Value)
	}
	return driver.ErrSkip
}

func (c recordedConn) QueryContext(_ context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	return nil, c.skip(query, args)
}

func (c recordedConn) ExecContext(_ context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	return nil, c.skip(query, args)
}

// journey does all that members can do, with the sweeps between.
func (c *testClub) journey(t *testing.T) {
	c.Knows("Ann")
	c.Admits("code")
	ann, bob, cat := c.join("Ann"), c.join("Bob"), c.join("Cat")
	won := c.beat(ann, bob)
	check(t, errorOf(ann.Stakes(won)))
	check(t, errorOf(ann.Stakes(c.battle(ann, bob, hits[0]))))
	ctx, leave := context.WithCancel(t.Context())
	must(cat.Watch(ctx, must(cat.GameOf("Ann"))))
	leave()
	c.awaitNoTables()
	check(t, cat.Cancel(must(cat.Play("Ann", classic))))
	must(cat.Challenge("", classic))
	check(t, ann.SetName("Anna"))
	must(ann.Lobby())
	must(ann.Ladder())
	must(cat.Record(won))
	must(ann.Next(0))
	check(t, ann.MarkRead(must(ann.News())[0].ID))
	must(ann.Opponents())
	must(ann.Profile("Bob"))

	line := must(ann.Link())
	code, _, _ := strings.Cut(line[strings.LastIndex(line, " ")+1:], "@")
	must(c.try("laptop", code)).Close()
	must(ann.Keys())
	check(t, ann.RemoveKey("laptop"))

	must(ann.Reserve("daily-2026-03-01"))
	check(t, ann.Await(ann.Save("daily-2026-03-01", attempt(true))))
	must(ann.DailyBoard(today))
	must(ann.DailyRecord(today, "Anna"))
	own := bob.Save("", attempt(false))
	must(bob.Claim(own))
	bob.Latest()
	ann.List()
	for game := range ann.Finished() {
		must(ann.Read(game.ID))
	}
	refused(t, bob.Delete(own), "cannot be deleted")
	check(t, errors.Join(bob.Delete("own-gone"), ann.Delete(library.GameID(fmt.Sprint(won)))))
	ann.KeepCached("key", []byte("data"))
	ann.Cached("key")
	ann.SaveSettings(ann.Settings())
	check(t, ann.ChangePractice("", func([]byte) ([]byte, error) { return []byte("{}"), nil }))
	must(c.try("Ann", ""))
	c.Sweep()
	check(t, c.StartTournament("Spring cup", tournament.Cup, classic))
	_, _, err := cat.Tournament(tournament.Title{})
	check(t, errors.Join(err, cat.Withdraw(), errorOf(ann.Lobby())))
	c.runFor(patience + sweepEvery)
}

// wholeLists are the only statements that may read every member: two answer with them all, and one is run once in a life.
var wholeLists = regexp.MustCompile(
	`FROM members WHERE folded NOTNULL AND (games > 0 ORDER BY rating|id != \? ORDER BY)|count\(folded\) FROM members` +
		`|FROM members WHERE folded NOTNULL ORDER BY games = 0`) // the owner seeds a tournament

// narrowColumns each pick one row, or those of one member, game or day. A game's stage does not.
const narrowColumns = `(rowid|item|member|one|two|winner|loser|game|fingerprint|digest|folded|skeleton|attempt|leader|tournament)`

// narrowSteps are the steps of a plan that read no more rows in a larger club.
var narrowSteps = regexp.MustCompile(strings.Join([]string{
	`^SEARCH \w+ (EXISTS )?USING (INTEGER PRIMARY KEY|PRIMARY KEY|(COVERING )?INDEX \w+) \(` + narrowColumns + `=\?`,
	`^SEARCH \w+ USING (COVERING )?INDEX games_by_deadline \((deadline>\? AND )?deadline<\?\)`, // those that are late
	`^SEARCH members USING INDEX \w+ \(folded>\? AND folded<\?\)`,                              // a name's start, up to a limit
	`^SCAN (n|n USING INDEX headlines|members USING INDEX leaders)$|^SEARCH news$`,             // the latest or the best, up to a limit
	`^SCAN g USING INDEX games_to_watch`,                                                       // the latest, up to a limit
	`^SCAN f USING INDEX unshown_renames`,                                                      // those since the last sweep
	`^SEARCH tournaments$`,                                                                     // the latest
	`^SCAN (club|CONSTANT ROW|\(subquery-\d+\))$`,
}, "|"))

func TestEveryQueryOnAMembersPathKeepsToAnIndex(t *testing.T) {
	c := newClub(t)
	plain := c.reader
	r := &recorder{sqlite: plain.Driver(), path: c.path, seen: map[string][]any{}}
	check(t, c.writer.Close())
	c.reader.DB, c.writer.DB = sql.OpenDB(r), sql.OpenDB(r)
	defer func() { check(t, plain.Close()) }()
	c.journey(t)
	r.mu.Lock()
	seen := maps.Clone(r.seen)
	r.mu.Unlock()
	if len(seen) < 50 {
		t.Errorf("only %d statements were recorded", len(seen))
	}
	for query, args := range seen {
		if strings.HasPrefix(query, "PRAGMA") || wholeLists.MatchString(query) {
			continue
		}
		detail := func(step *string) []any { return []any{new(int), new(int), new(int), step} }
		for _, step := range must(rows(plain, detail, `EXPLAIN QUERY PLAN `+query, args...)) {
			reads := strings.HasPrefix(step, "SCAN") || strings.HasPrefix(step, "SEARCH")
			if reads && !narrowSteps.MatchString(step) {
				t.Errorf("%s, in:\n%s", step, query)
			}
		}
	}
}

// clubOf returns a club with so many members and finished games, and a battle for every two members.
func clubOf(b *testing.B, members, games int) *testClub {
	c := newClub(b)
	c.beat(c.join("1"), c.join("2"))
	const numbers = `WITH RECURSIVE n(i) AS (SELECT 1 WHERE ?1 > 0 UNION ALL SELECT i + 1 FROM n WHERE i < ?1) `
	check(b, c.exec(numbers+`INSERT INTO members (name, folded, joined, rating, games)
		SELECT i, i, 0, 1000 + i * 7 % 1000, 100 FROM n WHERE i > 2`, members))
	check(b, c.exec(`INSERT INTO keys (fingerprint, member, added) SELECT name, id, 0 FROM members WHERE id > 2`))
	check(b, c.exec(numbers+`INSERT INTO games (one, two, stage, needs, moved, deadline, rules, record)
		SELECT 1 + i % ?2, 1 + (i + 1 + i / ?2) % ?2, 'finished', 0, i, deadline, rules, record
		FROM n, games WHERE id = 1`, games, members))
	check(b, c.exec(`INSERT INTO results (game, winner, loser, at, ending)
		SELECT id, one, two, moved, 'sunk' FROM games WHERE id > 1`))
	check(b, c.exec(`INSERT INTO games (one, two, stage, needs, moved, deadline, rules, record)
		SELECT m.id - 1, m.id, 'battle', 1, m.id, deadline, rules, record
		FROM members m, games g WHERE g.id = 1 AND m.id % 2 = 0`))
	return c
}

// arrivals times 100 members who come at once, and read what their lobbies show.
func (c *testClub) arrivals() time.Duration {
	var members []func() error
	for i := range 100 {
		members = append(members, func() error {
			key := fmt.Sprint(i + 1)
			c.Knows(key)
			m, err := c.Visit(c.t.Context(), Visitor{Fingerprint: key})
			if err != nil {
				return err
			}
			defer m.Close()
			m.Latest()
			return errors.Join(errorOf(m.Lobby()), errorOf(m.Practice("")))
		})
	}
	start := time.Now()
	check(c.t, errorOf(atOnce(members...)))
	return time.Since(start)
}

// BenchmarkArrivals compares a club of 2,000 members and 100,000 games with a new one of 100 members.
// In both, every member is in one battle.
func BenchmarkArrivals(b *testing.B) {
	clubs := []*testClub{clubOf(b, 100, 0), clubOf(b, 2000, 100_000)}
	var took [2][]time.Duration
	for b.Loop() {
		for i, c := range clubs {
			took[i] = append(took[i], c.arrivals())
		}
	}
	median := func(times []time.Duration) float64 {
		return slices.Sorted(slices.Values(times))[len(times)/2].Seconds()
	}
	b.ReportMetric(1000*median(took[0]), "ms-new")
	b.ReportMetric(1000*median(took[1]), "ms-large")
	b.ReportMetric(median(took[1])/median(took[0]), "ratio")
}

func BenchmarkLadder(b *testing.B) {
	member := must(clubOf(b, 2000, 0).try("1", ""))
	for b.Loop() {
		must(member.Ladder())
	}
}
