package table

import (
	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
)

// Event says what has just happened at a table.
type Event string

// The events. A change that is none of them, such as a tip taken, has the zero Event.
const (
	FleetChanged   Event = "fleet changed"   // this seat's ships moved
	FleetConfirmed Event = "fleet confirmed" // by this seat
	BattleBegan    Event = "battle began"    // somebody else confirmed the second fleet
	TurnKept       Event = "turn kept"       // a shot landed, and the shooter goes again
	TurnPassed     Event = "turn passed"     // a shot landed, and the other seat is to move
	GameEnded      Event = "game ended"      // a shot sank the last ship
	FiredAhead     Event = "fired ahead"     // by this seat, and nobody else is told
	Landed         Event = "landed"          // a shot that this seat fired ahead has had its turn
	Cancelled      Event = "cancelled"       // the game has ended with no result
	Resigned       Event = "resigned"
	Forfeited      Event = "forfeited" // a program broke the rules, or broke down
	RematchBegan   Event = "rematch began"
	Arrived        Event = "arrived"    // somebody took the other seat
	SeatTaken      Event = "seat taken" // from the player who was in the other seat
)

// Shot reports whether the event is the landing of a shot or a salvo.
func (e Event) Shot() bool { return e == TurnKept || e == TurnPassed || e == GameEnded }

// Presence says whether a player is at the table.
type Presence uint8

// Where a player can be.
const (
	Awaited Presence = iota // has not come since the table was opened
	Naming                  // is typing a name
	Present
	Suspended // is connected, but their program is stopped
	Away
)

// State is what one seat, or a watcher, knows of a table. A watcher's view has
// no fleet, and is from the side of seat One.
type State struct {
	battleship.View
	Players  [2]record.Player
	Names    [2]string
	Presence [2]Presence
	Round    int          // how many rematches have begun
	Score    engine.Score // with this game, if it is over
	Rematch  [2]bool      // who has asked for one

	Tossed       bool // a toss chose who shoots first
	Published    bool // others may read the game once it is over, and so its fleets
	SharedScreen bool // two people watch together
	Daily        string
	Practice     bool
	TipsAllowed  bool                // to this seat
	Tips         [2]int              // taken by each seat
	Previous     battleship.Fleet    // this seat's fleet in the game before the rematch
	Marked       []battleship.Square // the squares chosen so far for this seat's salvo

	// FiresAhead says that this seat may fire out of turn. Its view then holds
	// the shots that wait for their turns, as the last Ahead of the volleys.
	FiresAhead bool
	Ahead      int
	Replying   bool // the other seat's next shot has been fired already, and lands next

	Reason     string // why the loser lost, if that was a forfeit
	Forfeit    string // the report of a program that has forfeited
	Noticed    Habits // once the game is over
	HasNoticed bool   // Noticed is set; a level reports it shortly after the game ends
}

// Habits is what a level says that it has seen in its opponent.
type Habits struct {
	Hiding string // such as "you hug the rim"
	Search string // by which it hid its fleet, such as "you search the rim last"
	Used   bool   // it fired by what it had learned, so its hits were no luck
}

// Update is an event, and the state just after it.
type Update struct {
	Event Event
	State State
}

// stateFor needs t.mu.
func (t *Table) stateFor(s *Subscription) State {
	now, extras := t.now, &t.now.extras
	state := State{
		View:    battleship.View{Public: now.game.Public()},
		Players: now.header.Players, Names: now.header.Names(),
		Presence: [2]Presence{t.presence(engine.One), t.presence(engine.Two)},
		Round:    t.round, Rematch: t.notes.rematch, Tossed: t.options.Tossed, Published: t.options.Published,
		SharedScreen: extras.SharedScreen, Daily: extras.Daily, Practice: extras.Practice, Tips: extras.Tips,
		Reason: extras.Forfeit, Forfeit: t.notes.forfeit,
	}
	if t.notes.noticed != nil {
		state.Noticed, state.HasNoticed = *t.notes.noticed, true
	}
	state.Score = now.header.Score.After(state.Outcome)
	if !s.seated {
		return state
	}
	state.View, state.Previous = now.game.View(s.seat), t.previous[s.seat]
	state.TipsAllowed, state.FiresAhead = now.allowsTips(s.seat), t.options.FiresAhead
	now.addShotsAhead(&state)
	if state.Turn == s.seat {
		state.Marked = extras.Marked
	}
	return state
}

func (t *Table) presence(seat engine.Seat) Presence {
	switch {
	case !t.attended[seat]:
		return Awaited
	case !t.occupied(seat):
		return Away
	case t.suspended[seat]:
		return Suspended
	case t.options.Unnamed[seat]:
		return Naming
	default:
		return Present
	}
}

// SeatToAct returns the seat that must act next when two share a keyboard.
func SeatToAct(game battleship.Public) engine.Seat {
	for _, seat := range engine.Seats() {
		if !game.Ready[seat] {
			return seat
		}
	}
	return game.Turn
}
