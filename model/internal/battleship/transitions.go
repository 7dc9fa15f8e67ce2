package battleship

import "example.com/warroom/model/internal/match"

// event is something that happened: news from the match, or one of these.
type event = match.Event

const (
	nothing       event = ""
	started       event = "started"
	resumed       event = "resumed"
	suspended     event = "suspended"
	named         event = "named" // the guest gave a name
	inviteClosed  event = "invite closed"
	resultSeen    event = "result seen"
	keyboardTaken event = "keyboard taken"

	// These two lead to another screen, not to a state.
	choseLeave  event = "chose to leave"
	choseReplay event = "chose the replay"
)

// next returns the state that an event leads to. It holds every transition.
func (m *Model) next(e event) state {
	g := m.game
	_, isInviting := m.state.(*inviting)
	_, isJoining := m.state.(*joining)
	opening := e == started || e == resumed
	switch {
	// Over SSH, each side has a state of its own before the game.
	case opening && g.awaitsGuest():
		return newInviting(g)
	case opening && g.needsName():
		return newJoining(g)
	case isJoining && e != named, e == match.GuestArrived && !isInviting:
		return m.state

	// Two at one keyboard see the result, then no board, then the other's turn.
	case g.private() && e == match.TurnPassed:
		return newShotResult(g)
	case g.private() && (e == resultSeen || e == match.FleetConfirmed || e == resumed || e == suspended):
		result, afterShot := m.state.(*shotResult)
		return newHandoff(g, afterShot && result.carriedOn)
	case e == suspended:
		return m.state

	case g.seen.Outcome.Over():
		return newGameOver(g)
	}

	// Otherwise the game says what the player now looking must do.
	g.passKeyboardIfDue()
	switch seen := g.seen; {
	case seen.Firing() && seen.Turn == seen.Seat:
		return newAiming(g, typedAhead(m.state))
	case seen.Ready[seen.Seat]:
		return newWaiting(g, typedAhead(m.state))
	case len(seen.Fleet) == len(seen.Rules.Fleet):
		return newConfirming(g, draftOf(m.state))
	default:
		return newPlacing(g, draftOf(m.state))
	}
}

// draftOf returns the draft of the state that is ending, or a new one. The
// handoff has none, so one player's undo history cannot reach the next.
func draftOf(ending state) *draft {
	switch s := ending.(type) {
	case *placing:
		return s.draft
	case *confirming:
		return s.draft
	default:
		return new(draft)
	}
}

// typedAhead returns what the player typed while waiting, and what came of it.
func typedAhead(ending state) crosshair {
	if s, ok := ending.(*waiting); ok {
		return s.crosshair
	}
	return crosshair{}
}
