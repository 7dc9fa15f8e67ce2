package club

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/play/table"
)

// cause says why a game has ended.
type cause string

// The causes. A game that ends by one of the first four has a winner.
const (
	sunk      cause = "sunk"
	resigned  cause = "resigned"
	outOfTime cause = "time"
	leftClub  cause = "left"
	declined  cause = "declined"
	withdrawn cause = "withdrawn"
	lapsed    cause = "lapsed"
)

// What a record says of a loser who did not choose to resign.
const (
	ranOutOfTime = "ran out of time"
	hasLeftClub  = "left the club"
	hasWithdrawn = "withdrew"
)

// ending is how a game has ended. Its outcome is undecided if there is no result.
type ending struct {
	cause      cause
	outcome    engine.Outcome
	loserFired bool // in turn or ahead
	shots      int  // the winner's, if they sank the fleet
}

// causeOf returns why a game that has a winner has ended.
func causeOf(moves *record.Battleship) cause {
	switch {
	case moves.Forfeit == ranOutOfTime:
		return outOfTime
	case moves.Forfeit == hasLeftClub:
		return leftClub
	case moves.Resigned:
		return resigned
	default:
		return sunk
	}
}

// end ends a game. Every game and challenge ends here, in the transaction of
// whatever has ended it, and announceEnd follows once that is committed.
func (c *Club) end(tx *transaction, g gameRow, how ending) error {
	if g.stage == finished {
		return errNoGame
	}
	c.addEndingNews(tx, g, how)
	if how.outcome.Over() {
		return cmp.Or(c.addResult(tx, g, how), c.endMatch(tx, g, how))
	}
	return cmp.Or(run(tx, `DELETE FROM games WHERE id = ?`, g.ID), c.endMatch(tx, g, how))
}

func (c *Club) addEndingNews(tx *transaction, g gameRow, how ending) {
	markChallengeRead(tx, g.ID)
	it := newsItem{kind: membership.LapseNews, about: g.members, game: g.ID, unread: g.members[:]}
	switch winner, won := how.outcome.Winner(); {
	case won:
		it.kind, it.about = membership.ResultNews, [2]MemberID{g.members[winner], g.members[winner.Other()]}
		it.text = "{1} beat {2}" + map[cause]string{
			resigned: ", who resigned", outOfTime: " on time", leftClub: ", who left the club",
		}[how.cause] + "."
		// A player who is at the table sees the result there.
		it.known = g.members[:]
		it.unread = slices.DeleteFunc(slices.Clone(it.known), func(id MemberID) bool { return c.isSitting(id, g.ID) })
	case g.tournament != 0: // endMatch adds the news of a tournament's game
		return
	case how.cause == withdrawn: // delete the item, so that challenging and withdrawing cannot flood the news
		tx.do(`DELETE FROM news WHERE game = ? AND kind = 'challenge'`, g.ID)
		return
	case how.cause == declined:
		it.kind, it.text = membership.DeclineNews, "{2} declined {1}'s challenge."
		it.unread, it.known = g.members[:1], g.members[1:]
	case g.members[engine.Two] == 0:
		it.text = "{1}'s open challenge lapsed."
	case g.stage == challenge:
		it.text = "{1}'s challenge to {2} lapsed."
	default:
		it.text = "The game between {1} and {2} lapsed, with no result."
	}
	c.addNews(tx, it)
}

func (c *Club) announceEnd(g gameRow, how ending) {
	winner, won := how.outcome.Winner()
	shownAt := g.ID // a player who is at the table sees a result there
	if won {
		c.options.Log.Info("result", "game", g.ID,
			"winner", g.Players[winner], "loser", g.Players[winner.Other()], "ending", how.cause)
	} else {
		shownAt = 0
	}
	for _, seat := range engine.Seats() {
		c.tell(g.members[seat], shownAt, how.notice(g, seat))
	}
	c.tellEverybody()
}

// notice is what a seat's player is told of the end, if anything.
func (how ending) notice(g gameRow, seat engine.Seat) string {
	switch other := g.Players[seat.Other()]; {
	case how.outcome == engine.WinFor(seat):
		return fmt.Sprintf("You have won your game with %s.", other)
	case how.outcome.Over():
		return other + " has won your game."
	case how.cause == declined && seat == engine.One:
		return other + " has declined your challenge."
	case how.cause == lapsed && other == "":
		return "Your open challenge has lapsed."
	case g.tournament != 0:
		return fmt.Sprintf("Your game with %s in %s is off.", other, g.Tournament)
	case how.cause == lapsed:
		return fmt.Sprintf("Your game with %s has lapsed, with no result.", other)
	default:
		return ""
	}
}

// refusal is what a player is told who moves in a game that has just been cancelled.
func (how ending) refusal() error {
	if how.cause == lapsed {
		return errors.New("that game has lapsed")
	}
	return fmt.Errorf("that challenge has been %s", how.cause)
}

// changer is Club.change or Member.change.
type changer func(work func(tx *transaction) error) error

// cancel ends a game with no result, for the cause that why finds, unless that refuses.
func (c *Club) cancel(id membership.GameNumber, change changer, why func(gameRow) (cause, error)) error {
	var g gameRow
	var how ending
	err := change(func(tx *transaction) (err error) {
		if g, err = gameOf(tx, id); err != nil && g.damage == nil {
			return err
		}
		if how.cause, err = why(g); err != nil {
			return err
		}
		return c.end(tx, g, how)
	})
	if err == nil {
		c.announceEnd(g, how)
		c.ifOpen(id, func(t *table.Table) { t.Cancel(how.refusal()) })
	}
	return err
}
