package table

import (
	"cmp"
	"errors"
	"strings"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
)

// Occupant is whoever holds a seat: their moves, and their view of the game.
// A move returns once it has been saved, or refused.
type Occupant struct {
	*Subscription
	both bool // two people at one keyboard share it
}

var (
	errLeft  = errors.New("you have left this game")
	errStale = errors.New("that turn has just been played in another window")
)

// withMoveLock does work when no other move is being made, unless the occupant has
// left or is still looking at the game before. work is given what they had seen
// when they chose to move.
func (o *Occupant) withMoveLock(work func(t *Table, seen State) error) error {
	t, seen := o.table, o.State()
	t.moving.Lock()
	defer t.moving.Unlock()
	switch {
	case o.Ended():
		return errLeft
	case seen.Round != t.round:
		return errStale
	default:
		return work(t, seen)
	}
}

// move makes a move, and calls tell unless it is refused.
func (o *Occupant) move(try func(p *position, seat engine.Seat) error, tell func()) error {
	return o.withMoveLock(func(t *Table, seen State) error {
		return t.move(func(p *position) error { return try(p, seen.Seat) }, tell)
	})
}

func (o *Occupant) toOwnSide(event Event) func() { return func() { o.table.tellSide(o.seat, event) } }

// Arrange replaces the ships placed so far. Nobody else is told: when ships are
// moved is a secret too.
func (o *Occupant) Arrange(fleet battleship.Fleet) error {
	arrange := func(p *position, seat engine.Seat) error { return p.game.Arrange(seat, fleet) }
	return o.move(arrange, o.toOwnSide(FleetChanged))
}

// Mark replaces the squares that are marked for the seat's salvo.
func (o *Occupant) Mark(squares []battleship.Square) error {
	return o.move(func(p *position, seat engine.Seat) error {
		if p.game.Public().Turn != seat {
			return errStale
		}
		p.mark(squares)
		return nil
	}, o.toOwnSide(""))
}

// Confirm fixes the seat's fleet.
func (o *Occupant) Confirm() error {
	return o.move(func(p *position, seat engine.Seat) error { return p.game.Confirm(seat) }, o.announceFleet)
}

// Place arranges and confirms a whole fleet, as a program does. That is saved
// only if it begins the battle: a game in which no person has moved is not
// worth continuing.
func (o *Occupant) Place(fleet battleship.Fleet) error {
	return o.withMoveLock(func(t *Table, seen State) error {
		place := func(p *position) error { return cmp.Or(p.game.Arrange(seen.Seat, fleet), p.game.Confirm(seen.Seat)) }
		if t.now.game.Public().Ready[seen.Seat.Other()] {
			return t.move(place, o.announceFleet)
		}
		placed, err := t.try(place)
		if err == nil {
			t.show(placed, o.announceFleet)
		}
		return err
	})
}

func (o *Occupant) announceFleet() {
	for _, other := range o.table.subscriptions {
		switch {
		case other.seated && other.seat == o.seat:
			other.tell(FleetConfirmed)
		case o.table.now.game.Public().Firing():
			other.tell(BattleBegan)
		default:
			other.tell("")
		}
	}
}

// Fire shoots at the other seat's sea, ahead of its turn if the table allows
// that. It refuses a shot that was aimed before this side's latest one was seen.
func (o *Occupant) Fire(squares []battleship.Square) error {
	return o.withMoveLock(func(t *Table, seen State) error {
		seat, game := seen.Seat, t.now.game.Public()
		known, _ := seen.Tally(seat)
		landed, _ := game.Tally(seat)
		waiting := len(t.now.ahead[seat])
		if game.Firing() && landed+waiting != known {
			return errStale
		}
		if t.options.FiresAhead && game.Firing() && (game.Turn != seat || waiting > 0) {
			return t.move(func(p *position) error { return p.fireAhead(seat, squares) }, o.toOwnSide(FiredAhead))
		}
		fire := func(p *position) error { return p.fire(seat, squares...) }
		return t.move(fire, func() { t.announce(t.now.shotEvent(seat)) })
	})
}

// TakeTip records that the seat has had a tip, or says that it may have none.
func (o *Occupant) TakeTip() error {
	return o.move(func(p *position, seat engine.Seat) error {
		if !p.allowsTips(seat) {
			return errors.New("you have no tips in this game")
		}
		// Asking again in the same turn is the same tip.
		if !p.extras.Tipped {
			p.extras.Tipped = true
			p.extras.Tips[seat]++
		}
		return nil
	}, o.table.toEverybody(""))
}

// Resign gives the game to the other seat.
func (o *Occupant) Resign() error {
	resign := func(p *position, seat engine.Seat) error { return p.resign(seat, "") }
	return o.move(resign, o.table.toEverybody(Resigned))
}

// Introduce gives the seat's player a name, unless that is empty.
func (o *Occupant) Introduce(name string) error {
	return o.move(func(p *position, seat engine.Seat) error {
		names := p.header.Names()
		names[seat] = cmp.Or(engine.CleanName(name), names[seat])
		p.header.Players[seat].Name = engine.Names(names[0], names[1])[seat]
		return nil
	}, func() {
		o.table.options.Unnamed[o.seat] = false
		o.table.announce("")
	})
}

// Forfeit resigns for a program, with a report of why. Before firing begins
// there is no game to lose, and the program waits for Retry.
func (o *Occupant) Forfeit(report string) {
	_ = o.withMoveLock(func(t *Table, seen State) error { // ignored if the bot has left, or a rematch has begun
		if t.closed != nil || t.now.game.Public().Outcome.Over() {
			return nil
		}
		tell := func() {
			t.notes.forfeit = report
			t.announce(Forfeited)
		}
		reason, _, _ := strings.Cut(report, "\n") // only the first line is saved, as the rest may hold paths
		if t.move(func(p *position) error { return p.resign(seen.Seat, reason) }, tell) != nil {
			t.show(t.now, tell)
		}
		return nil
	})
}

// note changes a part of the table's state that is never saved, and tells every subscriber.
func (o *Occupant) note(change func(t *Table)) {
	o.table.mu.Lock()
	defer o.table.mu.Unlock()
	change(o.table)
	o.table.announce("")
}

// Retry lets a program that could not place its fleet try again.
func (o *Occupant) Retry() { o.note(func(t *Table) { t.notes.forfeit = "" }) }

// Suspend says whether the seat's program is stopped.
func (o *Occupant) Suspend(stopped bool) { o.note(func(t *Table) { t.suspended[o.seat] = stopped }) }

// Notice tells of the habits that a level has seen, after a game.
func (o *Occupant) Notice(habits Habits) {
	_ = o.withMoveLock(func(t *Table, seen State) error { // ignored if a rematch has begun
		if habits.Used { // only the review needs this flag, so a failure to save it is ignored
			_ = t.move(func(p *position) error { p.extras.Learned[seen.Seat] = true; return nil }, func() {})
		}
		o.note(func(t *Table) { t.notes.noticed = &habits })
		return nil
	})
}

// AskRematch starts another game once this one is over and both sides have
// asked. A program always agrees.
func (o *Occupant) AskRematch() error {
	return o.withMoveLock(func(t *Table, seen State) error {
		if t.closed != nil || !t.now.game.Public().Outcome.Over() {
			return nil
		}
		other, agreed := seen.Seat.Other(), false
		o.note(func(t *Table) {
			t.notes.rematch[seen.Seat] = true
			agreed = o.both || t.notes.rematch[other] || t.now.header.Players[other].Kind.Program()
		})
		if agreed {
			t.options.Saver.Release()
			t.show(t.now, t.startRematch)
		}
		return nil
	})
}

// Shared reports whether two people at one keyboard share the seat.
func (o *Occupant) Shared() bool { return o.both }

// PassKeyboard moves a shared seat to the player who must act next, and returns
// what they know. It is the only way to change whose secrets an occupant holds.
func (o *Occupant) PassKeyboard() State {
	t := o.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if o.both {
		o.seat, o.updates = SeatToAct(t.now.game.Public()), nil
		o.taken = t.stateFor(o.Subscription)
	}
	return o.taken
}
