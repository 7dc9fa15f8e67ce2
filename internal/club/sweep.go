package club

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"example.com/warroom/engine"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/words"
)

// sweepEvery is how often a server looks at the deadlines, and for keys that
// the owner has removed from another process.
const sweepEvery = 5 * time.Second

// Sweep ends the visits of removed keys, and the games that are past their
// deadlines. A started club does that by itself.
func (c *Club) Sweep() {
	c.endRemovedVisits()
	if err := errors.Join(c.showRenames(), c.endLateGames(), c.announceNews()); err != nil {
		c.reader.note(fmt.Errorf("cannot sweep: %w", err))
	}
}

func (c *Club) endRemovedVisits() {
	c.mu.Lock()
	visits := slices.Concat(slices.Collect(maps.Values(c.visits))...)
	c.mu.Unlock()
	for _, m := range visits {
		holder, err := memberWithKey(c.reader, m.visitor.Fingerprint)
		if errors.Is(err, sql.ErrNoRows) || err == nil && holder != m.ID() {
			m.end(ErrRemoved)
		}
	}
}

func (c *Club) endLateGames() error {
	now, failed := c.now(), c.hasFailed.Swap(false)
	err := c.change(func(tx *transaction) error {
		alive, err := value[int64](tx, `SELECT alive FROM club`)
		// Nobody could be sure of moving while the server was down or asleep, or its writes failed.
		if gap := now - alive; gap < 0 || gap > 2*sweepEvery.Milliseconds() || failed {
			c.shiftDeadlines(tx, gap)
		}
		tx.do(`UPDATE club SET alive = ?, patience = ?, name = ?`, now, c.options.Patience.Milliseconds(), c.options.Name)
		return cmp.Or(err, c.addReminders(tx), c.closeDay(tx))
	})
	if err != nil {
		c.hasFailed.Store(true)
		return err
	}
	return c.endGamesDue(now)
}

// shiftDeadlines gives back a gap in the server's time, but no game more than it had at its start.
// A negative gap means that the clock has been put back.
func (c *Club) shiftDeadlines(tx *transaction, gap int64) {
	tx.do(`UPDATE games SET earliest_deadline = min(earliest_deadline + ?, ?) WHERE earliest_deadline > 0 AND `+unfinished,
		gap, c.now()+2*c.options.Patience.Milliseconds())
	tx.do(`UPDATE games SET deadline = iif(?2 < 0, min(deadline, `+freshDeadline+`), min(deadline + ?2, max(deadline, `+freshDeadline+`)))
		WHERE deadline > 0 AND `+unfinished, c.newDeadline(), gap)
}

// endGamesDue ends the games whose deadlines are no later than some time.
func (c *Club) endGamesDue(by int64) error {
	late, err := gamesEvenDamaged(c.reader, `WHERE `+unfinished+` AND deadline <= ?`, by)
	for _, g := range late {
		err = errors.Join(err, c.endLateGame(g))
	}
	return err
}

func (c *Club) endLateGame(g gameRow) error {
	givenUp := g.withdrawn != 0 || slices.Contains(g.removed[:], true)
	if g.stage == battle && g.withdrawn != bothSeats && (g.begun() || givenUp) {
		if err := c.forfeit(g); !errors.As(err, new(damagedError)) {
			return err
		}
	}
	return c.lapse(g)
}

// addReminders adds news, once, for each game whose time is three quarters gone.
func (c *Club) addReminders(tx *transaction) error {
	due, err := games(tx, `WHERE `+unfinished+` AND stage != 'challenge' AND deadline > ? AND deadline <= ?
		AND NOT EXISTS (SELECT 1 FROM news WHERE game = g.id AND kind = 'reminder')`,
		c.now(), c.now()+c.options.Patience.Milliseconds()/4)
	for _, g := range due {
		left, _ := words.TimeLeft(g.Deadline, c.options.Now())
		it := newsItem{kind: membership.ReminderNews, about: g.members, game: g.ID, detail: left}
		it.text = map[seats]string{
			only(engine.One): "{1}, {2} is waiting for you: {detail}.",
			only(engine.Two): "{2}, {1} is waiting for you: {detail}.",
			bothSeats:        "{1} and {2}, your game needs both your fleets: {detail}.",
		}[g.needs]
		c.addNews(tx, it)
	}
	return err
}

// forfeit gives a battle to the player who has not kept it waiting.
func (c *Club) forfeit(g gameRow) error {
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
	case g.withdrawn.has(engine.One):
		reason = hasWithdrawn
	case g.withdrawn.has(engine.Two):
		loser, reason = engine.Two, hasWithdrawn
	case g.needs.has(engine.Two):
		loser = engine.Two
	}
	return t.Forfeit(loser, reason, func() bool {
		now, err := gameOf(c.reader, g.ID)
		return err == nil && now.stage == battle && now.Deadline.Equal(g.Deadline)
	})
}

func (c *Club) lapse(late gameRow) error {
	return c.cancel(late.ID, c.change, func(g gameRow) (cause, error) {
		if g.stage != late.stage || g.begun() != late.begun() {
			return "", fmt.Errorf("game %d went on just as it was to lapse", g.ID)
		}
		return lapsed, nil
	})
}
