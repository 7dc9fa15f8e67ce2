package club

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/daily"
)

// GameListing is a game with a result, as the owner sees it.
type GameListing struct {
	ID      membership.GameNumber `json:"id"`
	Players [2]string             `json:"players"`
	Winner  string                `json:"winner"`
	Ending  string                `json:"ending"`
	Rated   bool                  `json:"rated"`
	Ended   time.Time             `json:"ended"`
}

// Games lists the games with a result, in the order in which they ended.
func (c *Club) Games() ([]GameListing, error) {
	return rows(c.reader, func(g *GameListing) []any {
		return []any{&g.ID, &g.Players[0], &g.Players[1], &g.Winner, &g.Ending, &g.Rated, timeField{&g.Ended}}
	}, `SELECT game, a.name, b.name, iif(winner = one, a.name, b.name), ending, unrated = '', at FROM results
		JOIN games g ON g.id = game JOIN members a ON a.id = one JOIN members b ON b.id = two ORDER BY serial`)
}

// AttemptListing is a finished attempt at a daily sea, as the owner sees it.
type AttemptListing struct {
	ID     string     `json:"id"`
	Date   daily.Date `json:"date"`
	Player string     `json:"player"`
	Shots  int        `json:"shots"`
	Voided bool       `json:"voided"`
}

// attemptID is an expression in SQL for the id by which the owner knows an attempt.
const attemptID = `attempt || '-' || member`

// Attempts lists the finished attempts at the daily seas, by date and then as on its board.
func (c *Club) Attempts() ([]AttemptListing, error) {
	return rows(c.reader, func(a *AttemptListing) []any { return []any{&a.ID, &a.Date, &a.Player, &a.Shots, &a.Voided} },
		`SELECT `+attemptID+`, attempt, name, shots, s.voided FROM saved s JOIN members m ON m.id = member
		WHERE attempt NOTNULL AND finished ORDER BY attempt, shots, moved`)
}

// Void unrates some games, and works every rating out again from the rest. It takes any attempts among the ids off their boards.
func (c *Club) Void(ids ...string) error {
	const isAttempt = `attempt = substr(?1, 1, 10) AND ` + attemptID + ` = ?1 AND finished`
	var games []membership.GameNumber
	for _, id := range ids {
		game, err := value[membership.GameNumber](c.reader, `SELECT game FROM results WHERE game = ?`, id)
		if err == nil {
			games = append(games, game)
		} else if _, err := value[int](c.reader, `SELECT shots FROM saved WHERE `+isAttempt, id); err != nil {
			return orElse(err, fmt.Sprintf("no finished game has the id %.20s, so none was voided", engine.PlainText(id)))
		}
	}
	return c.recalculateRatings(func(r result) bool { return slices.Contains(games, r.game) }, func(tx *transaction) {
		for _, id := range ids {
			tx.do(`UPDATE saved SET voided = 1 WHERE `+isAttempt, id)
		}
		c.passOnDailyWins(tx)
	})
}

// recount is the ratings, worked out again without some games.
type recount struct {
	tally
	isVoid  func(result) bool
	last    int64 // the serial of the last result that has been read
	rated   int   // how many of those read were rated
	voided  []membership.GameNumber
	changed []result // games that stay rated, but whose ratings before or after have changed
}

func (n *recount) readNewResults(db database) error {
	results, err := resultsAfter(db, n.last)
	for _, r := range results {
		if n.last = r.serial; r.unrated != "" {
			continue
		}
		n.rated++
		if was := r; n.isVoid(r) {
			n.voided = append(n.voided, r.game)
		} else if n.count(&r); r != was {
			n.changed = append(n.changed, r)
		}
	}
	return err
}

// recalculateRatings unrates games and replaces the ratings, in one transaction with
// also. The long work comes before that, so that it holds no player up.
func (c *Club) recalculateRatings(isVoid func(result) bool, also func(*transaction)) error {
	n := recount{tally: newTally(), isVoid: isVoid}
	if err := n.readNewResults(c.reader); err != nil {
		return err
	}
	err := c.change(func(tx *transaction) error {
		if err := n.readNewResults(tx); err != nil { // the games that have ended meanwhile
			return err
		}
		if rated, _ := value[int](tx, `SELECT count(*) FROM results WHERE unrated = ''`); rated != n.rated {
			return errors.New("other games were voided at the same time, so nothing was changed: try again")
		}
		tx.do(`UPDATE results SET unrated = ? WHERE game IN (SELECT value FROM json_each(?))`,
			unratedVoid, toJSON(n.voided))
		tx.do(`UPDATE members SET (rating, deviation, volatility, games, wins, opponents) = (?, ?, ?, 0, 0, 0)
			WHERE games > 0`, firstRating.rating, firstRating.deviation, firstRating.volatility)
		for id, s := range n.standings {
			s.save(tx, id)
		}
		tx.do(`UPDATE club SET recounting = 1`)
		also(tx)
		return nil
	})
	if err != nil {
		return err
	}
	return c.saveHistory(n.changed)
}

// resumeRecount finishes the work of a Void that was killed after its commit.
func (c *Club) resumeRecount() error {
	if recounting, err := value[bool](c.reader, `SELECT recounting FROM club`); !recounting {
		return err
	}
	n := recount{tally: newTally(), isVoid: func(result) bool { return false }}
	if err := n.readNewResults(c.reader); err != nil {
		return err
	}
	return c.saveHistory(n.changed)
}

// saveHistory rewrites the ratings before and after some games, a batch at a time.
// No present rating depends on those.
func (c *Club) saveHistory(results []result) error {
	const batch = 1000
	for some := range slices.Chunk(results, batch) {
		began := time.Now()
		err := c.change(func(tx *transaction) error {
			for _, r := range some {
				r.saveRatings(tx)
			}
			return nil
		})
		if err != nil {
			return fmt.Errorf("the ladder is right, but some games show their old ratings until the server next starts: %w", err)
		}
		time.Sleep(time.Since(began)) // the server polls for the lock, and needs a gap to find it free
	}
	_ = c.exec(`UPDATE club SET recounting = 0`) // or else the next start finds nothing left to do
	return nil
}
