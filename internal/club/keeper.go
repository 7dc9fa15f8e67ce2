package club

import (
	"database/sql"
	"errors"
	"fmt"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/play/table"
)

// keeper saves the moves of one game. Playing again is a new challenge, so it
// has nothing to release.
type keeper struct {
	club *Club
	id   membership.GameNumber
}

func (keeper) Release() {}

// Keep commits a move. The last one is committed with the end of the game.
func (k keeper) Keep(saved table.Game) error {
	played, err := saved.Battleship.Replay()
	data, encodeErr := saved.Encode()
	if err != nil || encodeErr != nil {
		return errors.Join(err, encodeErr)
	}
	c, public := k.club, played.Public()
	how, over := endingOf(public, saved.Battleship.Forfeit)
	var before, after game
	err = c.change(func(tx *sql.Tx) error {
		if before, err = gameOf(tx, k.id); err != nil {
			return err
		}
		after = before.after(public, saved.Ahead)
		err := run(tx, `UPDATE games SET record = ?, ahead = ?, stage = ?, needs = ? WHERE id = ?`,
			data, toJSON(saved.Ahead), after.stage, after.needs, k.id)
		// Neither a ship moved nor a shot fired ahead gives anybody more time.
		if err == nil && (after.stage != before.stage || after.Volleys != before.Volleys) {
			err = run(tx, `UPDATE games SET volleys = ?, moved = ?, deadline = iif(deadline < 0, deadline, ?) WHERE id = ?`,
				after.Volleys, c.now(), c.newDeadline(), k.id)
		}
		if err == nil && over {
			err = c.end(tx, before, how)
		}
		return err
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
func (g game) after(public battleship.Public, ahead [2][]battleship.Square) game {
	g.Volleys, g.needs = len(public.Volleys), 0
	switch {
	case public.Outcome.Over():
		g.stage = finished
	case public.Firing() && len(ahead[public.Turn]) > 0: // that shot is about to land
		g.stage, g.needs = battle, only(public.Turn.Other())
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
func (c *Club) announceMove(before, after game) {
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
