package model

import (
	"errors"
	"sync"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

// match referees a run of Battleship games between the same two players, and
// saves every move. It is the only holder of a whole game: screens get one
// seat's standing.
//
// A host's screen and a guest's share it. Nothing waits while it is locked, so
// neither can hold up the other.
type match struct {
	clock        clock
	sharedScreen bool

	mu      sync.Mutex
	changed chan struct{} // closed when there is news for the other screen
	closed  bool
	slot    slot
	header  record.Header

	number  int // of this game in the run
	first   engine.Seat
	game    *battleship.Game
	rematch [2]bool // who has asked for one

	guest presence
	named bool // the guest has given a name
}

// standing is what one seat knows of a match.
type standing struct {
	battleship.View
	names   [2]string
	score   engine.Score // with this game, if it is over
	number  int
	rematch [2]bool
	guest   presence
	changed <-chan struct{} // closed when this standing is out of date
}

func newMatch(e *env, rules battleship.Rules, players [2]record.Player) *match {
	return &match{
		clock: e.clock, changed: make(chan struct{}), slot: slot{library: e.Library},
		header: record.Header{Players: players}, game: battleship.New(rules, engine.One),
	}
}

// claimMatch takes up a saved game. It may wait for the disk.
func claimMatch(e *env, id GameID) (*match, error) {
	saved, err := claim(e.Library, id, record.BattleshipGame)
	if err != nil {
		return nil, err
	}
	moves := saved.Battleship
	m := newMatch(e, moves.Rules, saved.Players)
	m.slot.id, m.header, m.sharedScreen, m.first = id, saved.Header, moves.SharedScreen, moves.First
	m.named = saved.Players[guestSeat].Name != guestName
	m.game, err = moves.Replay()
	return m, err
}

func (m *match) standing(seat engine.Seat) standing {
	m.mu.Lock()
	defer m.mu.Unlock()
	view := m.game.View(seat)
	return standing{
		View: view, names: m.header.Names(), score: m.header.Score.After(view.Outcome),
		number: m.number, rematch: m.rematch, guest: m.guest, changed: m.changed,
	}
}

// announce makes a change and tells the screens that watch.
func (m *match) announce(change func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	change()
	close(m.changed)
	m.changed = make(chan struct{})
}

// move makes a move and, unless it is refused, saves the game.
func (m *match) move(try func() error) error {
	if m.closed {
		return errors.New("the host has left")
	}
	err := try()
	if err == nil {
		m.save()
	}
	return err
}

func (m *match) save() {
	moves := record.OfBattleship(m.game, m.first)
	moves.SharedScreen, m.header.Played = m.sharedScreen, m.clock.now()
	m.slot.save(record.Record{Header: m.header, Battleship: moves})
}

// arrange is not announced: when ships are moved is a secret too.
func (m *match) arrange(seat engine.Seat, fleet battleship.Fleet) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.move(func() error { return m.game.Arrange(seat, fleet) })
}

func (m *match) confirm(seat engine.Seat) (err error) {
	m.announce(func() { err = m.move(func() error { return m.game.Confirm(seat) }) })
	return err
}

func (m *match) fire(seat engine.Seat, squares []battleship.Square) (err error) {
	m.announce(func() {
		err = m.move(func() error {
			_, err := m.game.Fire(seat, squares...)
			return err
		})
	})
	return err
}

// deploy places the computer's whole fleet. It saves nothing: a game in which
// no person has moved is not worth continuing.
func (m *match) deploy(fleet battleship.Fleet) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return errors.Join(m.game.Arrange(computerSeat, fleet), m.game.Confirm(computerSeat))
}

// askRematch clears both seas and lets the other player shoot first. Against a
// guest, both must ask.
func (m *match) askRematch(seat engine.Seat) {
	m.announce(func() {
		last := m.game.Public()
		if m.rematch[seat] = last.Outcome.Over() && !m.closed; !m.rematch[seat] {
			return
		}
		if m.header.Players[guestSeat].Kind == record.Guest && !m.rematch[seat.Other()] {
			return
		}
		m.slot.release()
		m.header.Score = m.header.Score.After(last.Outcome)
		m.number, m.first, m.rematch = m.number+1, m.first.Other(), [2]bool{}
		m.game = battleship.New(last.Rules, m.first)
	})
}

func (m *match) close() {
	m.announce(func() {
		m.closed = true
		m.slot.release()
	})
}

func (m *match) setInvite(invite Invite) { m.announce(func() { m.slot.setInvite(invite) }) }

func (m *match) guestArrives() (now presence) {
	m.announce(func() {
		if m.guest = naming; m.named {
			m.guest = present
		}
		now = m.guest
	})
	return now
}

func (m *match) nameGuest(name string) {
	m.announce(func() {
		m.header.Players = players([2]string{m.header.Players[hostSeat].Name, name}, record.Guest)
		m.guest, m.named = present, true
		if !m.closed {
			m.save() // once a guest is in, the game is worth continuing
		}
	})
}

func (m *match) guestLeaves() {
	m.announce(func() { m.guest, m.rematch[guestSeat] = away, false })
}
