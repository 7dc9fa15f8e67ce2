package table

import (
	"context"
	"slices"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
)

// Subscription is a queue of updates for a seat or a watcher. The table's mu
// guards it, so none of its methods waits for a move to be saved.
type Subscription struct {
	table  *Table
	seat   engine.Seat
	seated bool
	ended  bool

	taken   State // of the update that was taken last
	updates []Update
	wake    func()
	stop    func() bool // stops waiting for the context
}

// Watch subscribes to what is public, until ctx ends.
func (t *Table) Watch(ctx context.Context) *Subscription {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := &Subscription{table: t}
	t.subscribe(ctx, s)
	return s
}

// Sit takes a seat, until ctx ends. One player may sit in it from several windows.
func (t *Table) Sit(ctx context.Context, seat engine.Seat) *Occupant {
	return t.sit(ctx, seat, Arrived)
}

// TakeSeat is Sit for somebody who replaces the seat's player. The others get
// SeatTaken. The caller must end that player's subscription.
func (t *Table) TakeSeat(ctx context.Context, seat engine.Seat) *Occupant {
	return t.sit(ctx, seat, SeatTaken)
}

func (t *Table) sit(ctx context.Context, seat engine.Seat, event Event) *Occupant {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := &Occupant{Subscription: &Subscription{table: t, seat: seat, seated: true}}
	t.attended[seat] = true
	if event == SeatTaken {
		t.notes.rematch[seat] = false // the newcomer has not asked
	}
	t.subscribe(ctx, s.Subscription)
	for _, other := range t.subscriptions {
		if other.seat != seat || !other.seated {
			other.tell(event)
		}
	}
	return s
}

// SitBoth takes both seats for two people at one keyboard, seat One first.
func (t *Table) SitBoth(ctx context.Context) *Occupant {
	s := t.Sit(ctx, engine.One)
	s.both = true
	return s
}

func (t *Table) subscribe(ctx context.Context, s *Subscription) {
	t.subscriptions = append(t.subscriptions, s)
	s.taken, s.wake, s.stop = t.stateFor(s), func() {}, context.AfterFunc(ctx, s.Leave)
}

func (t *Table) occupied(seat engine.Seat) bool {
	return slices.ContainsFunc(t.subscriptions, func(s *Subscription) bool { return s.seated && s.seat == seat })
}

// announce tells everybody of an event. It needs t.mu.
func (t *Table) announce(event Event) {
	for _, s := range t.subscriptions {
		s.tell(event)
	}
}

// tellSide tells only one seat's windows of an event. It needs t.mu.
func (t *Table) tellSide(seat engine.Seat, event Event) {
	for _, s := range t.subscriptions {
		if s.seated && s.seat == seat {
			s.tell(event)
		}
	}
}

func (s *Subscription) tell(event Event) {
	if last := len(s.updates) - 1; last >= 0 && s.updates[last].Event == "" {
		s.updates = s.updates[:last] // an update with no event is superseded by the next
	}
	s.updates = append(s.updates, Update{event, s.table.stateFor(s)})
	s.wake()
}

// OnUpdate has wake called at once, and then whenever an update is queued or
// the subscription ends. The table is locked then, so wake must only signal.
func (s *Subscription) OnUpdate(wake func()) {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	s.wake = wake
	wake()
}

// State returns the state of the update that was taken last.
func (s *Subscription) State() State {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	return s.taken
}

// Latest returns the state of the newest update, even if that has not been taken.
func (s *Subscription) Latest() State {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	if len(s.updates) == 0 {
		return s.taken
	}
	return s.updates[len(s.updates)-1].State
}

// Next takes the oldest update, if there is one and wanted accepts it. A nil
// wanted accepts any.
func (s *Subscription) Next(wanted func(Update) bool) (Update, bool) {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	if len(s.updates) == 0 || wanted != nil && !wanted(s.updates[0]) {
		return Update{}, false
	}
	update := s.updates[0]
	s.taken, s.updates = update.State, s.updates[1:]
	return update, true
}

// Record returns the game's record. It holds both fleets, so there is none
// until the game is over.
func (s *Subscription) Record() (record.Record, bool) {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	if !s.table.now.game.Public().Outcome.Over() {
		return record.Record{}, false
	}
	return s.table.now.saved().Record, true
}

// Ended reports whether the subscription has ended.
func (s *Subscription) Ended() bool {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	return s.ended
}

// Leave ends the subscription without waiting for its context to end.
func (s *Subscription) Leave() {
	t := s.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if s.ended {
		return
	}
	t.subscriptions = slices.DeleteFunc(t.subscriptions, func(other *Subscription) bool { return other == s })
	s.updates, s.ended = nil, true
	s.stop()
	s.wake()
	if s.seated && !t.occupied(s.seat) {
		t.notes.rematch[s.seat], t.suspended[s.seat] = false, false
		t.announce("")
	}
}
