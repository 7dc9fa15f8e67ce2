package club

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/play/table"
)

// openTable is a game in memory, and how many are using it.
type openTable struct {
	*table.Table
	users int
}

type memberGame struct {
	member MemberID
	game   membership.GameNumber
}

// tableOf returns the table of a game, which stays in memory until ctx ends.
func (c *Club) tableOf(ctx context.Context, id membership.GameNumber) (*table.Table, error) {
	c.tablesMu.Lock()
	defer c.tablesMu.Unlock()
	open := c.tables[id]
	if open == nil {
		saved, err := c.readGame(id)
		if err != nil {
			return nil, err
		}
		t, err := table.Open(saved, table.Options{Keeper: keeper{c, id}, Now: c.options.Now, Tossed: true, FiresAhead: true})
		if err != nil {
			return nil, err
		}
		open = &openTable{Table: t}
		c.tables[id] = open
	}
	open.users++
	context.AfterFunc(ctx, func() {
		c.tablesMu.Lock()
		defer c.tablesMu.Unlock()
		if open.users--; open.users == 0 {
			open.Close() // a seat that has yet to hear of the end must not move
			delete(c.tables, id)
		}
	})
	return open.Table, nil
}

func (c *Club) ifOpen(id membership.GameNumber, do func(*table.Table)) {
	c.tablesMu.Lock()
	defer c.tablesMu.Unlock()
	if open := c.tables[id]; open != nil {
		do(open.Table)
	}
}

// readGame returns a whole game, under its players' present names.
func (c *Club) readGame(id membership.GameNumber) (saved table.Game, err error) {
	g, err := gameOf(c.reader, id)
	if err != nil {
		return saved, err
	}
	data, err := row(c.reader, func(data *[]byte) []any { return []any{data, fromJSON(&saved.Ahead)} }, `SELECT record, ahead FROM games WHERE id = ?`, id)
	if err == nil {
		saved.Record, _, err = decode(data, g.names())
	}
	return saved, orElse(err, errNoGame.Error())
}

// decode reads a record, and gives its players the names that are not "".
func decode(data []byte, names [2]string) (record.Record, record.Summary, error) {
	game, summary, err := record.Decode(data)
	for seat, name := range names {
		if name == "" {
			names[seat] = game.Players[seat].Name
		}
	}
	for seat, name := range engine.Names(names[0], names[1]) {
		game.Players[seat].Name, summary.Players[seat].Name = name, name
	}
	return game, summary, err
}

// Sit implements membership.Games.
func (m *Member) Sit(ctx context.Context, id membership.GameNumber) (*table.Occupant, error) {
	c, place := m.club, memberGame{m.ID(), id}
	g, err := gameOf(c.reader, id)
	if err != nil {
		return nil, err
	}
	seat, ok := g.seatOf(place.member)
	if !ok || g.stage == challenge && seat == engine.Two {
		return nil, errors.New("you have no seat in that game")
	}
	t, err := c.tableOf(ctx, id)
	if err != nil {
		return nil, err
	}
	c.countSitting(place, 1)
	context.AfterFunc(ctx, func() { c.countSitting(place, -1) })
	return t.Sit(ctx, seat), nil
}

func (c *Club) countSitting(place memberGame, more int) {
	defer c.lock()()
	if c.sitting[place] += more; c.sitting[place] == 0 {
		delete(c.sitting, place)
	}
}

// GameOf implements membership.Games.
func (m *Member) GameOf(name string) (membership.GameNumber, error) {
	player, err := findMember(m.club.reader, name)
	if err != nil {
		return 0, err
	}
	id, err := value[membership.GameNumber](m.club.reader,
		`SELECT id FROM games WHERE one = ?1 AND stage = 'battle' OR two = ?1 AND stage = 'battle' ORDER BY moved DESC LIMIT 1`, player)
	return id, orElse(err, engine.CleanName(name)+" is not in a battle with a member")
}

// Watch implements membership.Games.
func (m *Member) Watch(ctx context.Context, id membership.GameNumber) (*table.Subscription, error) {
	t, err := m.club.tableOf(ctx, id)
	if err != nil {
		return nil, err
	}
	return t.Watch(ctx), nil
}

// rename shows a member's new name in their visits and at their tables.
func (c *Club) rename(id MemberID, name string) {
	unlock := c.lock()
	for _, m := range c.visits[id] {
		m.name = name
	}
	c.refreshSoon()
	unlock()
	theirs, _ := unfinishedOf(c.reader, id) // or else the name changes when a table is next opened
	for _, g := range theirs {
		seat, _ := g.seatOf(id)
		c.ifOpen(g.ID, func(t *table.Table) { t.Rename(seat, name) })
	}
}

// keeper saves the moves of one game. Playing again is a new challenge, so it
// has nothing to release.
type keeper struct {
	club *Club
	id   membership.GameNumber
}

func (keeper) Release() {}

// Keep commits a move. The last one is committed with the ratings.
func (k keeper) Keep(saved table.Game) error {
	played, err := saved.Battleship.Replay()
	data, encodeErr := saved.Encode()
	if err != nil || encodeErr != nil {
		return errors.Join(err, encodeErr)
	}
	c, public := k.club, played.Public()
	var before, after game
	err = c.change(func(tx *sql.Tx) error {
		if before, err = gameOf(tx, k.id); err != nil {
			return err
		}
		after = before.after(public, saved.Ahead)
		err := run(tx, `UPDATE games SET record = ?, ahead = ?, stage = ?, needs = ? WHERE id = ?`, data, toJSON(saved.Ahead), after.stage, after.needs, k.id)
		// Neither a ship moved nor a shot fired ahead gives anybody more time.
		if err == nil && (after.stage != before.stage || after.Volleys != before.Volleys) {
			err = run(tx, `UPDATE games SET volleys = ?, moved = ?, deadline = iif(deadline < 0, deadline, ?) WHERE id = ?`, after.Volleys, c.now(), c.newDeadline(), k.id)
		}
		if winner, won := public.Outcome.Winner(); err == nil && won && before.stage != finished {
			return rate(tx, after.members[winner], after.members[winner.Other()])
		}
		return err
	})
	if err == nil {
		c.announce(before, after, public)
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

// announce tells the players of what a move has changed in their lobbies.
func (c *Club) announce(before, after game, public battleship.Public) {
	if after.stage == before.stage && after.needs == before.needs {
		return
	}
	winner, won := public.Outcome.Winner()
	for _, seat := range engine.Seats() {
		notice, other := "", after.Players[seat.Other()]
		switch {
		case won && seat == winner:
			notice = fmt.Sprintf("You have won your game with %s.", other)
		case won:
			notice = fmt.Sprintf("%s has won your game.", other)
		case after.stage == battle && after.needs.has(seat):
			notice = fmt.Sprintf("It is your move against %s.", other)
		}
		c.tell(after.members[seat], after.ID, notice)
	}
	if won {
		c.options.Log.Info("result", "game", after.ID, "winner", after.Players[winner], "loser", after.Players[winner.Other()], "resigned", public.Resigned)
	}
	if after.stage != before.stage {
		c.tellEverybody()
	}
}
