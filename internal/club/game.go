package club

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/tournament"
)

// stage is how far a game has come.
type stage string

const (
	challenge stage = "challenge"
	placing   stage = "placing"
	battle    stage = "battle"
	finished  stage = "finished"
)

// unfinished is a condition in SQL. Unlike one with !=, it can use an index.
const unfinished = `stage IN ('challenge', 'placing', 'battle')`

// freshDeadline is an expression in SQL for the deadline of a game that starts to wait now. ?1 is Club.newDeadline.
const freshDeadline = `max(?1, (stage = 'battle') * earliest_deadline)`

// seats is a set of seats.
type seats uint8

const bothSeats seats = 1<<engine.One | 1<<engine.Two

func only(seat engine.Seat) seats { return 1 << seat }

func (s seats) has(seat engine.Seat) bool { return s&only(seat) != 0 }

// gameRow is a row of the table games, without its record.
type gameRow struct {
	membership.Game
	members [2]MemberID // the second is zero in an open challenge
	removed [2]bool
	stage   stage
	needs   seats
	ahead   [2][]battleship.Square // each seat's shots fired ahead, which only its player may see

	withinLimit sql.NullBool // of the pair's rated games; not known until the battle begins

	tournament tournament.ID // or zero
	withdrawn  seats         // who has withdrawn from the tournament

	rulesJSON, aheadJSON []byte // as stored
	damage               error  // why those cannot be read, or nil
}

var errNoGame = errors.New("that game or challenge has lapsed, or been withdrawn")

// damagedError says that what is stored of a game makes no sense.
type damagedError struct{ error }

// damaged logs that a game is damaged, and returns an error that says so.
func damaged[ID library.GameID | membership.GameNumber](db database, id ID, cause error) error {
	err := damagedError{fmt.Errorf("game %v is damaged: %w", id, cause)}
	db.note(err)
	return err
}

// games returns the games that the rest of a query picks, but for any that is damaged.
func games(db database, rest string, args ...any) ([]gameRow, error) {
	found, err := gamesEvenDamaged(db, rest, args...)
	return slices.DeleteFunc(found, func(g gameRow) bool { return g.damage != nil }), err
}

func gamesEvenDamaged(db database, rest string, args ...any) ([]gameRow, error) {
	found, err := rows(db, func(g *gameRow) []any {
		return []any{
			&g.ID, &g.members[0], &g.members[1], &g.Players[0], &g.Players[1], &g.removed[0], &g.removed[1],
			&g.stage, &g.Placing, &g.needs, &g.Volleys,
			timeField{&g.Deadline},
			&g.rulesJSON, &g.aheadJSON, &g.tournament, &g.withdrawn, &g.Tournament, &g.withinLimit,
		}
	}, `SELECT g.id, one, ifnull(two, 0), a.name, ifnull(b.name, ''), a.folded ISNULL, two NOTNULL AND b.folded ISNULL,
			stage, stage = 'placing' OR stage = 'challenge' AND needs > 0, needs, volleys, deadline, rules, ahead,
			ifnull(tournament, 0), withdrawn, ifnull((SELECT name FROM tournaments WHERE id = tournament), ''), within_limit
		FROM games g JOIN members a ON a.id = one LEFT JOIN members b ON b.id = two `+rest, args...)
	for i := range found {
		g := &found[i]
		damage := cmp.Or(json.Unmarshal(g.rulesJSON, &g.Rules), json.Unmarshal(g.aheadJSON, &g.ahead))
		if damage = cmp.Or(damage, g.Rules.Validate()); damage != nil {
			g.damage = damaged(db, g.ID, damage)
		}
	}
	return found, err
}

func gameOf(db database, id membership.GameNumber) (gameRow, error) {
	found, err := gamesEvenDamaged(db, `WHERE g.id = ?`, id)
	if len(found) == 0 {
		return gameRow{}, cmp.Or(err, errNoGame)
	}
	return found[0], found[0].damage
}

// unfinishedOf returns a member's games and challenges, the nearest deadline first.
func unfinishedOf(db database, id MemberID) ([]gameRow, error) {
	return games(db, `WHERE (one = ?1 AND `+unfinished+` OR two = ?1 AND `+unfinished+`) AND NOT withdrawn
		ORDER BY deadline, g.id`, id)
}

// seatOf returns a member's seat, and reports whether the game has one for them.
func (g gameRow) seatOf(id MemberID) (engine.Seat, bool) {
	i := slices.Index(g.members[:], id)
	return engine.Seat(max(i, 0)), i >= 0 && id != 0
}

// begun reports whether a shot has been fired, in turn or ahead.
func (g gameRow) begun() bool { return g.Volleys+len(g.ahead[0])+len(g.ahead[1]) > 0 }

// names returns the players' names as a table shows them.
func (g gameRow) names() [2]string { return [2]string{g.Players[0], cmp.Or(g.Players[1], anybody)} }
