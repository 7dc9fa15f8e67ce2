package battleship

import "example.com/warroom/internal/play/table"

// event is something that happened: news from the table, or one of these.
type event = table.Event

const (
	nothing         event = ""
	started         event = "started"
	resumed         event = "resumed"
	suspended       event = "suspended"
	named           event = "named" // the guest gave a name
	inviteClosed    event = "invite closed"
	choseUnfinished event = "chose the unfinished game" // in place of a new invitation
	pickedUp        event = "picked up"                 // a placed ship
	putBack         event = "put back"
	resultSeen      event = "result seen"
	keyboardTaken   event = "keyboard taken"
	askedToResign   event = "asked to resign"
	gaveUp          event = "gave up"
	keptPlaying     event = "kept playing"
	stoppedWaiting  event = "stopped waiting" // for another member, who is away or slow
	reportSeen      event = "report seen"

	// These may lead to other screens.
	choseRematch  event = "chose a rematch"
	choseLeave    event = "chose to leave"
	choseNext     event = "chose the next game"
	choseReplay   event = "chose the replay"
	choseCalendar event = "chose the calendar"
)

// next returns the state that an event leads to. It holds every transition.
func (m *Model) next(e event) state {
	g := m.game
	question, isResigning := m.state.(*resigning)
	opening := e == started || e == resumed
	switch {
	// Over SSH, each side has a state of its own before the game.
	case opening && g.awaitsGuest() && !m.sitting.Invited:
		return &inviting{game: g, fresh: e == started}
	case opening && g.needsName():
		return newJoining(g)
	case is[*joining](m.state) && e != named, e == table.Arrived && !is[*inviting](m.state), e == table.SeatTaken:
		return m.state

	// Two at one keyboard see the result, then no board, then the other's turn.
	case g.private() && e == table.TurnPassed:
		return newShotResult(g)
	case g.private() && (e == resultSeen || e == table.FleetConfirmed || e == resumed || e == suspended):
		result, afterShot := m.state.(*shotResult)
		return newHandoff(g, afterShot && result.carriedOn)
	case e == suspended:
		return m.state

	case e == table.Forfeited:
		return newBotReport(g)

	// The question stays while the opponent moves, and a no keeps a salvo's marks.
	case e == askedToResign:
		return newResigning(g, m.state)
	case isResigning && e != keptPlaying && g.seen.Firing():
		return m.state
	case e == keptPlaying && is[*aiming](question.asked):
		return question.asked

	// In the daily sea nobody fires back.
	case g.seen.Solo && g.seen.Outcome.Over():
		return &dailyOver{guarded: newGuarded(g)}
	case g.seen.Solo:
		return &dailyAiming{newAiming(g, crosshair{})}

	case g.seen.Outcome.Over():
		return newGameOver(g)
	}

	// Otherwise the game says what the player now looking must do.
	switch seen := g.seen; {
	case g.seen.MayFire(g.waitedEnough):
		return newAiming(g, typedAhead(m.state))
	case seen.Ready[seen.Seat]:
		return newWaiting(g, typedAhead(m.state))
	case e == pickedUp:
		return newMovingShip(g, draftOf(m.state))
	case len(seen.Fleet) == len(seen.Rules.Fleet):
		return newConfirming(g, draftOf(m.state))
	default:
		return newPlacing(g, draftOf(m.state))
	}
}

// is reports whether s is a state of type T.
func is[T state](s state) bool {
	_, ok := s.(T)
	return ok
}

// draftOf returns the draft of the state that is ending, or a new one. The
// handoff has none, so one player's undo history cannot reach the next.
func draftOf(ending state) *draft {
	switch s := ending.(type) {
	case *placing:
		return s.draft
	case *movingShip:
		return s.draft
	case *confirming:
		return s.draft
	default:
		return new(draft)
	}
}

// typedAhead returns what the player had typed when the other's shot landed, and
// what came of it.
func typedAhead(ending state) crosshair {
	switch s := ending.(type) {
	case *waiting:
		return s.crosshair
	case *aiming:
		return s.crosshair
	default:
		return crosshair{}
	}
}
