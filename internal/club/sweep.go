package club

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"example.com/warroom/engine"
)

// sweepEvery is how often a server looks at the deadlines, and for keys that
// the owner has removed from another process.
const sweepEvery = 5 * time.Second

// Sweep ends the visits of removed keys, and the games that are past their
// deadlines. A started club does that by itself.
func (c *Club) Sweep() {
	err := errors.Join(c.endRemovedVisits(), c.endLateGames())
	if err != nil {
		c.options.Log.Error("cannot sweep", "error", err)
	}
}

func (c *Club) endRemovedVisits() error {
	// The visits are listed first, so that a key which joins meanwhile is not among them.
	visits := map[string][]*Member{}
	c.mu.Lock()
	for _, ofMember := range c.visits {
		for _, m := range ofMember {
			visits[m.visitor.Fingerprint] = append(visits[m.visitor.Fingerprint], m)
		}
	}
	c.mu.Unlock()
	type key struct {
		fingerprint string
		member      MemberID
	}
	keys, err := rows(c.reader, func(k *key) []any { return []any{&k.fingerprint, &k.member} }, `SELECT fingerprint, member FROM keys`)
	if err != nil {
		return err
	}
	holders := make(map[string]MemberID, len(keys))
	for _, k := range keys {
		holders[k.fingerprint] = k.member
	}
	for fingerprint, withKey := range visits {
		for _, m := range withKey {
			if holders[fingerprint] != m.ID() {
				m.end(ErrRemoved)
			}
		}
	}
	return nil
}

func (c *Club) endLateGames() error {
	now := c.now()
	err := c.change(func(tx *sql.Tx) error {
		// A long gap between sweeps is time for which nobody could have moved: the
		// server was down or asleep, or its disk was full.
		alive, err := value[int64](tx, `SELECT alive FROM club`)
		if gap := now - alive; err == nil && gap > 2*sweepEvery.Milliseconds() {
			err = run(tx, `UPDATE games SET deadline = min(deadline + ?, max(deadline, ?)) WHERE deadline > 0 AND `+unfinished, gap, c.newDeadline())
		}
		return errors.Join(err, run(tx, `UPDATE club SET alive = ?`, now))
	})
	if err != nil {
		return err
	}
	late, err := games(c.reader, `WHERE `+unfinished+` AND deadline <= ?`, now)
	for _, g := range late {
		if g.stage == battle {
			err = errors.Join(err, c.forfeit(g))
		} else {
			err = errors.Join(err, c.lapse(g))
		}
	}
	return err
}

// forfeit gives a battle to the player who has not kept it waiting.
func (c *Club) forfeit(g game) error {
	ctx, done := context.WithCancel(context.Background())
	defer done()
	t, err := c.tableOf(ctx, g.ID)
	if err != nil {
		return err
	}
	loser, reason := engine.One, ranOutOfTime
	switch {
	case g.removed[engine.One]:
		reason = hasLeftClub
	case g.removed[engine.Two]:
		loser, reason = engine.Two, hasLeftClub
	case g.needs.has(engine.Two):
		loser = engine.Two
	}
	return t.Forfeit(loser, reason, func() bool {
		now, err := gameOf(c.reader, g.ID)
		return err == nil && now.stage == battle && now.Deadline.Equal(g.Deadline)
	})
}

func (c *Club) lapse(late game) error {
	return c.cancel(late.ID, c.change, func(g game) (cause, error) {
		if g.stage != late.stage {
			return "", fmt.Errorf("game %d went on just as it was to lapse", g.ID)
		}
		return lapsed, nil
	})
}
