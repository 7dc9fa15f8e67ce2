package club

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/internal/club/membership"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/table"
)

// openTable is a game in memory, and how many are using it.
type openTable struct {
	users int // guarded by Club.mu

	mu    sync.Mutex   // is held while the table is opened or closed, which may wait for the database
	table *table.Table // nil until it is open
}

type memberGame struct {
	member MemberID
	game   membership.GameNumber
}

// tableOf returns the table of a game, which stays in memory until ctx ends.
func (c *Club) tableOf(ctx context.Context, id membership.GameNumber) (*table.Table, error) {
	open := c.useTable(id)
	defer context.AfterFunc(ctx, func() { c.releaseTable(id, open) })
	open.mu.Lock()
	defer open.mu.Unlock()
	if open.table != nil {
		return open.table, nil
	}
	saved, err := c.readGame(id)
	if err != nil {
		return nil, err
	}
	options := table.Options{Saver: saver{c, id}, Now: c.options.Now, Tossed: true, FiresAhead: true, Published: true}
	if open.table, err = table.Open(saved, options); err != nil {
		return nil, damaged(c.reader, id, err)
	}
	return open.table, nil
}

func (c *Club) useTable(id membership.GameNumber) *openTable {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.tables[id] == nil {
		c.tables[id] = new(openTable)
	}
	c.tables[id].users++
	return c.tables[id]
}

// releaseTable closes a table once its last user has gone. It stays listed until
// then, so that the game is not read again before its last move has been saved.
func (c *Club) releaseTable(id membership.GameNumber, open *openTable) {
	open.mu.Lock()
	defer open.mu.Unlock()
	c.mu.Lock()
	last := open.users == 1
	c.mu.Unlock()
	if last && open.table != nil {
		open.table.Close() // refuses the moves of any occupant that has not left yet
		open.table = nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if open.users--; open.users == 0 {
		delete(c.tables, id)
	}
}

func (c *Club) ifOpen(id membership.GameNumber, do func(*table.Table)) {
	open := c.useTable(id)
	defer c.releaseTable(id, open)
	open.mu.Lock()
	defer open.mu.Unlock()
	if open.table != nil {
		do(open.table)
	}
}

// readGame returns a whole game, under its players' present names.
func (c *Club) readGame(id membership.GameNumber) (saved table.Game, err error) {
	g, err := gameOf(c.reader, id)
	if err != nil {
		return saved, err
	}
	data, err := value[[]byte](c.reader, `SELECT record FROM games WHERE id = ?`, id)
	if err == nil {
		saved.Record, _, err = c.decode(stored{library.GameID(fmt.Sprint(id)), data, g.names()})
	}
	if saved.Ahead = g.ahead; err == nil {
		saved.Score, err = scoreOf(c.reader, g.members, id)
	}
	return saved, orElse(err, errNoGame.Error())
}

// decode reads a record, and gives its players the names that are not "".
func (c *Club) decode(s stored) (record.Record, record.Summary, error) {
	game, summary, err := record.Decode(s.data)
	if err != nil {
		err = damaged(c.reader, s.id, err)
	}
	for seat, name := range s.names {
		if name == "" {
			s.names[seat] = game.Players[seat].Name
		}
	}
	for seat, name := range engine.Names(s.names[0], s.names[1]) {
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
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.sitting[place] += more; c.sitting[place] == 0 {
		delete(c.sitting, place)
	}
}

func (c *Club) isSitting(member MemberID, id membership.GameNumber) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.sitting[memberGame{member, id}] > 0
}

// Record implements membership.Games.
func (m *Member) Record(id membership.GameNumber) (record.Record, error) {
	found, err := row(m.club.reader, storedFields, `SELECT cast(g.id AS TEXT), record,
			iif(a.folded ISNULL, 'Former member', a.name), iif(b.folded ISNULL, 'Former member', b.name)
		FROM games g JOIN members a ON a.id = one JOIN members b ON b.id = two
		WHERE g.id = ? AND stage = 'finished'`, id)
	if err != nil {
		return record.Record{}, orElse(err, "there is no such finished game")
	}
	game, _, err := m.club.decode(found)
	return game, err
}

// UsedFleets implements membership.Games.
func (m *Member) UsedFleets() (fleets []battleship.Fleet) {
	type game struct {
		seat engine.Seat
		data []byte
	}
	found, _ := rows(m.club.reader, func(g *game) []any { return []any{&g.seat, &g.data} }, // a failure is logged
		`SELECT one != ?1, record FROM games WHERE id IN (SELECT id FROM games WHERE one = ?1 OR two = ?1 ORDER BY +id DESC LIMIT 200)`, m.ID())
	for _, g := range found {
		if saved, _, err := record.Decode(g.data); err == nil && saved.Battleship != nil && saved.Battleship.Confirmed[g.seat] {
			fleets = append(fleets, saved.Battleship.Fleets[g.seat])
		}
	}
	return fleets
}

// Next implements membership.Games.
func (m *Member) Next(after membership.GameNumber) (membership.GameNumber, error) {
	own, err := unfinishedOf(m.club.reader, m.ID())
	for _, g := range own {
		if seat, _ := g.seatOf(m.ID()); g.ID != after && g.stage != challenge && g.needs.has(seat) {
			if _, err := m.club.readGame(g.ID); !errors.As(err, new(damagedError)) {
				return g.ID, err
			}
		}
	}
	return 0, cmp.Or(err, errors.New("no game needs you just now"))
}

// GameOf implements membership.Games.
func (m *Member) GameOf(name string) (membership.GameNumber, error) {
	player, err := guessMember(m.club.reader, name)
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

// showName shows a member's new name in their visits and at their tables.
func (c *Club) showName(id MemberID, name string) {
	c.mu.Lock()
	for _, m := range c.visits[id] {
		m.name = name
	}
	c.refreshSoon()
	c.mu.Unlock()
	theirs, _ := unfinishedOf(c.reader, id) // or else the name changes when a table is next opened
	for _, g := range theirs {
		seat, _ := g.seatOf(id)
		c.ifOpen(g.ID, func(t *table.Table) { t.Rename(seat, name) })
	}
}
