package club

import (
	"errors"
	"fmt"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/play/table"
)

// saver saves the moves of one game. Playing again is a new challenge, so it
// has nothing to release.
type saver struct {
	club *Club
	id   membership.GameNumber
}

func (saver) Release() {}

// Save commits a move. The last one is committed with the end of the game.
func (s saver) Save(saved table.Game) error {
	played, err := saved.Battleship.Replay()
	data, encodeErr := saved.Encode()
	if err != nil || encodeErr != nil {
		return errors.Join(err, encodeErr)
	}
	c, public := s.club, played.Public()
	how := ending{cause: causeOf(saved.Battleship), outcome: public.Outcome}
	over := public.Outcome.Over()
	var before, after gameRow
	err = c.change(func(tx *transaction) error {
		if before, err = gameOf(tx, s.id); err != nil {
			return err
		}
		if gone := slices.Index(before.removed[:], true); gone >= 0 && how.cause != leftClub {
			return errors.New(before.Players[gone] + " has left the club")
		}
		after = before.after(public)
		tx.do(`UPDATE games SET record = ?, ahead = ?, stage = ?, needs = ? WHERE id = ?`,
			data, toJSON(saved.Ahead), after.stage, after.needs, s.id)
		if after.stage != before.stage || after.Volleys != before.Volleys {
			tx.do(`UPDATE games SET volleys = ?, moved = ? WHERE id = ?`, after.Volleys, c.now(), s.id)
		}
		// Reset the deadline only when the game starts to wait for a player whom it was not waiting for.
		if after.stage != before.stage || after.needs&^before.needs != 0 {
			tx.do(`UPDATE games SET deadline = `+freshDeadline+` WHERE id = ?2 AND NOT withdrawn`, c.newDeadline(), s.id)
		}
		if before.stage != battle && after.stage == battle {
			why, _ := c.knownUnrated(tx, before) // a failure ends the transaction
			tx.do(`UPDATE games SET within_limit = ? WHERE id = ?`, why == "", s.id)
		}
		if !over {
			return nil
		}
		winner, _ := public.Outcome.Winner()
		landed, _ := public.Tally(winner.Other())
		how.loserFired = landed+len(before.ahead[winner.Other()]) > 0
		if how.cause == sunk {
			how.shots, _ = public.Tally(winner)
		}
		return c.end(tx, before, how)
	})
	switch {
	case err != nil:
	case over:
		c.announceEnd(before, how)
	default:
		c.announceMove(before, after)
	}
	return err
}

// after returns the row of a game once a move has been made.
func (g gameRow) after(public battleship.Public) gameRow {
	g.Volleys, g.needs = len(public.Volleys), 0
	switch {
	case public.Outcome.Over():
		g.stage = finished
	case public.Firing():
		g.stage, g.needs = battle, only(public.Turn)
	}
	for _, seat := range engine.Seats() {
		if !public.Ready[seat] && (seat == engine.One || g.stage != challenge) {
			g.needs |= only(seat)
		}
	}
	return g
}

// announceMove tells the players of what a move has changed in their lobbies.
func (c *Club) announceMove(before, after gameRow) {
	if after.stage == before.stage && after.needs == before.needs {
		return
	}
	for _, seat := range engine.Seats() {
		notice := ""
		if after.stage == battle && after.needs.has(seat) {
			notice = fmt.Sprintf("It is your move against %s.", after.Players[seat.Other()])
		}
		c.tell(after.members[seat], after.ID, notice)
	}
	if after.stage != before.stage {
		c.tellEverybody()
	}
}
