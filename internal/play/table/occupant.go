package table

import (
	"cmp"
	"errors"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

// Occupant is whoever holds a seat: their moves, and their view of the game.
type Occupant struct {
	*Subscription
	both bool // two people at one keyboard share it
}

var (
	errLeft  = errors.New("you have left this game")
	errStale = errors.New("that turn has just been played in another window")
)

// move is Table.move for a seat that is still at the table, and at this game.
func (s *Occupant) move(try func() error) error {
	switch t := s.table; {
	case s.ended:
		return errLeft
	case s.taken.Round != t.round:
		return errStale
	default:
		return t.move(try)
	}
}

// Arrange replaces the ships placed so far. Nobody else is told: when ships are
// moved is a secret too.
func (s *Occupant) Arrange(fleet battleship.Fleet) error {
	return s.playInSecret(FleetChanged, func(t *Table) error { return t.game.Arrange(s.seat, fleet) })
}

// Mark replaces the squares that are marked for the seat's salvo.
func (s *Occupant) Mark(squares []battleship.Square) error {
	return s.playInSecret("", func(t *Table) error {
		if t.game.Public().Turn != s.seat {
			return errStale
		}
		t.mark(squares)
		return nil
	})
}

// playInSecret is play for a move that only this side is told of.
func (s *Occupant) playInSecret(event Event, try func(t *Table) error) error {
	defer s.table.lock()()
	err := s.move(func() error { return try(s.table) })
	if err == nil {
		s.table.tellSide(s.seat, event)
	}
	return err
}

// Confirm fixes the seat's fleet.
func (s *Occupant) Confirm() error {
	defer s.table.lock()()
	return s.announceFleet(s.move(func() error { return s.table.game.Confirm(s.seat) }))
}

// Place arranges and confirms a whole fleet, as a program does. That is saved
// only if it begins the battle: a game in which no person has moved is not
// worth continuing.
func (s *Occupant) Place(fleet battleship.Fleet) error {
	t := s.table
	defer t.lock()()
	place := func() error { return cmp.Or(t.game.Arrange(s.seat, fleet), t.game.Confirm(s.seat)) }
	if !t.game.Public().Ready[s.seat.Other()] {
		return s.announceFleet(place())
	}
	return s.announceFleet(s.move(place))
}

func (s *Occupant) announceFleet(refusal error) error {
	if refusal != nil {
		return refusal
	}
	for _, other := range s.table.subscriptions {
		switch {
		case other.seated && other.seat == s.seat:
			other.tell(FleetConfirmed)
		case s.table.game.Public().Firing():
			other.tell(BattleBegan)
		default:
			other.tell("")
		}
	}
	return nil
}

// Fire shoots at the other seat's sea, ahead of its turn if the table allows
// that. It refuses a shot that was aimed before this side's latest one was seen.
func (s *Occupant) Fire(squares []battleship.Square) error {
	t := s.table
	defer t.lock()()
	t.landShotsAhead() // any that a full disk has held up
	game := t.game.Public()
	ahead := t.options.FiresAhead && game.Firing() && (game.Turn != s.seat || len(t.ahead[s.seat]) > 0)
	err := s.move(func() error {
		seen, _ := s.taken.Tally(s.seat)
		switch fired, _ := game.Tally(s.seat); {
		case game.Firing() && fired+len(t.ahead[s.seat]) != seen:
			return errStale
		case ahead:
			return t.fireAhead(s.seat, squares)
		default:
			return t.fire(s.seat, squares...)
		}
	})
	switch {
	case err != nil:
	case ahead:
		t.tellSide(s.seat, FiredAhead)
	default:
		t.announce(t.shotEvent(s.seat))
		t.landShotsAhead()
	}
	return err
}

// play makes a move, and announces it unless it is refused.
func (s *Occupant) play(event Event, try func(t *Table) error) error {
	defer s.table.lock()()
	err := s.move(func() error { return try(s.table) })
	if err == nil {
		s.table.announce(event)
	}
	return err
}

// TakeTip records that the seat has had a tip, or says that it may have none.
func (s *Occupant) TakeTip() error {
	return s.play("", func(t *Table) error {
		if !t.allowsTips(s.seat) {
			return errors.New("you have no tips in this game")
		}
		// Asking again in the same turn is the same tip.
		if !t.extras.Tipped {
			t.extras.Tipped = true
			t.extras.Tips[s.seat]++
		}
		return nil
	})
}

// Resign gives the game to the other seat.
func (s *Occupant) Resign() error {
	return s.play(Resigned, func(t *Table) error { return t.resign(s.seat, "") })
}

// Introduce gives the seat's player a name, unless that is empty.
func (s *Occupant) Introduce(name string) error {
	return s.play("", func(t *Table) error {
		names := t.header.Names()
		names[s.seat] = cmp.Or(engine.CleanName(name), names[s.seat])
		t.header.Players[s.seat].Name, t.options.Unnamed[s.seat] = engine.Names(names[0], names[1])[s.seat], false
		return nil
	})
}

// Forfeit resigns for a program, with a report of why. Before firing begins
// there is no game to lose, and the program waits for Retry.
func (s *Occupant) Forfeit(report string) {
	t := s.table
	defer t.lock()()
	if t.closed || s.ended || t.game.Public().Outcome.Over() || s.taken.Round != t.round {
		return
	}
	t.notes.forfeit = report
	reason, _, _ := strings.Cut(report, "\n")                    // the rest may name this machine's files
	_ = s.move(func() error { return t.resign(s.seat, reason) }) // refused before firing begins
	t.announce(Forfeited)
}

// note changes something that is not saved, and tells everybody.
func (s *Occupant) note(change func(t *Table)) {
	defer s.table.lock()()
	change(s.table)
	s.table.announce("")
}

// Retry lets a program that could not place its fleet try again.
func (s *Occupant) Retry() { s.note(func(t *Table) { t.notes.forfeit = "" }) }

// Notice tells of the habits that a level has seen, after a game.
func (s *Occupant) Notice(habits Habits) {
	s.note(func(t *Table) {
		if s.taken.Round != t.round {
			return
		}
		t.notes.noticed = habits
		if habits.Used { // the review needs this, but the game stands without it
			_ = s.move(func() error { t.extras.Learned[s.seat] = true; return nil })
		}
	})
}

// Suspend says whether the seat's program is stopped.
func (s *Occupant) Suspend(stopped bool) { s.note(func(t *Table) { t.suspended[s.seat] = stopped }) }

// AskRematch starts another game once this one is over and both sides have
// asked. A program always agrees.
func (s *Occupant) AskRematch() {
	s.note(func(t *Table) {
		if t.closed || !t.game.Public().Outcome.Over() {
			return
		}
		t.notes.rematch[s.seat] = true
		if other := s.seat.Other(); s.both || t.notes.rematch[other] || t.header.Players[other].Kind.Program() {
			t.startRematch()
		}
	})
}

// Shared reports whether two people at one keyboard share the seat.
func (s *Occupant) Shared() bool { return s.both }

// PassKeyboard moves a shared seat to the player who must act next, and returns
// what they know. It is the only way to change whose secrets a seat holds.
func (s *Occupant) PassKeyboard() State {
	defer s.table.lock()()
	if s.both {
		s.seat, s.updates = SeatToAct(s.table.game.Public()), nil
		s.taken = s.table.stateFor(s.Subscription)
	}
	return s.taken
}
