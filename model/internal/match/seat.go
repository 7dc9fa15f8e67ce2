package match

import (
	"errors"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

// Seat is a screen's handle on a match: one seat's view, and one seat's moves.
type Seat struct {
	match *match
	seat  engine.Seat
	news  []Event // guarded by the match's lock
}

// State is what one seat knows of a match.
type State struct {
	battleship.View
	Players       [2]record.Player
	Names         [2]string
	Score         engine.Score // with this game, if it is over
	Tossed        bool         // a toss chose who shoots first
	TipsAllowed   bool         // to this seat
	Tips          [2]int       // taken by each seat
	Rematch       [2]bool      // who has asked for one
	Guest         Presence
	HostSuspended bool
}

// Poll returns the seat's state, and the events since the last call.
func (s *Seat) Poll() (State, []Event) {
	m := s.match
	defer m.lock()()
	view, news := m.game.View(s.seat), s.news
	s.news = nil
	return State{
		View: view, Players: m.header.Players, Names: m.header.Names(),
		Score: m.header.Score.After(view.Outcome), TipsAllowed: m.allowsTips(s.seat), Tips: m.tips,
		Tossed: m.tossed, Rematch: m.rematch, Guest: m.guest, HostSuspended: m.hostSuspended,
	}, news
}

// Arrange replaces the ships placed so far. The other seat is not told: when
// ships are moved is a secret too.
func (s *Seat) Arrange(fleet battleship.Fleet) error {
	m := s.match
	defer m.lock()()
	err := m.move(func() error { return m.game.Arrange(s.seat, fleet) })
	if err == nil {
		s.news = append(s.news, FleetChanged)
	}
	return err
}

// Confirm fixes the seat's fleet.
func (s *Seat) Confirm() error {
	m := s.match
	defer m.lock()()
	if err := m.move(func() error { return m.game.Confirm(s.seat) }); err != nil {
		return err
	}
	for _, other := range m.seats {
		if other == s {
			s.news = append(s.news, FleetConfirmed)
		} else if m.game.Public().Firing() {
			other.news = append(other.news, BattleBegan)
		}
	}
	m.announce()
	return nil
}

// Fire shoots at the other seat's sea.
func (s *Seat) Fire(squares []battleship.Square) error {
	defer s.match.lock()()
	return s.match.fire(s.seat, squares)
}

// TakeTip records that the seat has had a tip, or says that it may have none.
func (s *Seat) TakeTip() error {
	m := s.match
	defer m.lock()()
	return m.move(func() error {
		if !m.allowsTips(s.seat) {
			return errors.New("you have no tips in this game")
		}
		// Asking again in the same turn is the same tip.
		if volleys := len(m.game.Public().Volleys) + 1; m.tippedAt != volleys {
			m.tippedAt = volleys
			m.tips[s.seat]++
		}
		return nil
	})
}

// Resign gives the game to the other seat.
func (s *Seat) Resign() error {
	m := s.match
	defer m.lock()()
	err := m.move(func() error { return m.game.Resign(s.seat) })
	if err == nil {
		m.announce(Resigned)
	}
	return err
}

// AskRematch starts another game once this one is over. Over SSH, both must ask.
func (s *Seat) AskRematch() {
	m := s.match
	defer m.lock()()
	if m.closed || !m.game.Public().Outcome.Over() {
		return
	}
	m.rematch[s.seat] = true
	if m.header.Players[engine.Two].Kind != record.Guest || m.rematch[s.seat.Other()] {
		m.startRematch()
	} else {
		m.announce()
	}
}

// Record returns the game's record. It holds both fleets, so there is none
// until the game is over.
func (s *Seat) Record() (record.Record, bool) {
	m := s.match
	defer m.lock()()
	if !m.game.Public().Outcome.Over() {
		return record.Record{}, false
	}
	return m.record(), true
}
