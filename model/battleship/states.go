package battleship

import (
	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/internal/play/table"
	"example.com/warroom/model/screen"
)

// state is one state of the screen. Each is a type in a file named state_….go, and is
// thrown away when it ends.
//
//	placing      the next ship follows the cursor, r rotates it, and Enter places it
//	movingShip   a placed ship has been picked up again
//	confirming   the whole fleet waits for Enter
//	switching    two at one keyboard: the shot lands, and "Pass the keyboard"
//	aiming       the player's turn
//	waiting      the turn of the computer, or of a player elsewhere
//	gameOver     the winner, and the offer of a rematch
//
//	dailyAiming, dailyOver   the same for the daily sea
//	inviting, joining        over SSH, before the game
//	resigning, botReport     a question, and why a bot has forfeited
type state interface {
	screen.State[event]
	// Init starts what the state does by itself. game has the default of this and of HoldsInput.
	Init() tea.Cmd
	HoldsInput(msg tea.Msg) bool
}

// event is something that happened: a move that the table reports, or one of these.
type event = table.Event

const (
	nothing        event = ""
	started        event = "started"
	resumed        event = "resumed"
	suspended      event = "suspended"
	named          event = "named" // the guest gave a name
	inviteClosed   event = "invite closed"
	pickedUp       event = "picked up" // a placed ship
	putBack        event = "put back"
	switched       event = "switched" // to the other player at this keyboard
	askedToResign  event = "asked to resign"
	keptPlaying    event = "kept playing"
	stoppedWaiting event = "stopped waiting" // for an opponent who is away or slow
	reportSeen     event = "report seen"
)

// next returns the state that an event leads to.
func (m *Model) next(e event) state {
	if interruption := m.interruption(e); interruption != nil {
		return interruption
	}
	g, seen := m.game, m.seen
	placed := seen.Ready[seen.Seat]
	switch {
	case g.private() && (e == table.TurnPassed || e == table.FleetConfirmed || e == resumed || e == suspended):
		return newSwitching(g)

	// Otherwise the game says what the player now looking must do.
	case e == pickedUp:
		return newMovingShip(g)
	case !placed && len(seen.Fleet) < len(seen.Rules.Fleet):
		return newPlacing(g)
	case !placed:
		return &confirming{game: g}
	case seen.Solo && seen.Outcome.Over():
		return &dailyOver{guarded: newGuarded(g)}
	case seen.Solo:
		return &dailyAiming{newAiming(g, crosshair{})}
	case seen.Outcome.Over():
		return &gameOver{guarded: newGuarded(g)}
	case seen.MayFire(g.waitedEnough):
		return newAiming(g, typedAhead(m.state))
	default:
		return newWaiting(g, typedAhead(m.state))
	}
}

// interruption returns the state that stands in front of the game after an event, or nil.
func (m *Model) interruption(e event) state {
	g := m.game
	question, isResigning := m.state.(*resigning)
	opening := e == started || e == resumed
	switch {
	// Over SSH, each side has a state of its own before the game.
	case opening && g.awaitsGuest() && !g.Invited:
		return &inviting{game: g}
	case opening && g.needsName():
		return newJoining(g)
	case is[*joining](m.state) && e != named:
		return m.state

	// These change nothing that the player must do.
	case e == table.Arrived && !is[*inviting](m.state), e == table.SeatTaken, e == suspended && is[*switching](m.state):
		return m.state

	case e == table.Forfeited:
		return newBotReport(g)

	// The question stays while the opponent moves, and a no returns to the cursor as it was.
	case e == askedToResign:
		return &resigning{game: g, asked: m.state}
	case isResigning && e != keptPlaying && e != suspended && g.seen.Firing():
		return m.state
	case isResigning && e == keptPlaying && is[*aiming](question.asked):
		return question.asked
	default:
		return nil
	}
}

// follow does what an event calls for, and moves to the state that it leads to.
func (m *Model) follow(e event) tea.Cmd {
	var impact tea.Cmd
	switch e {
	case nothing:
		return nil
	case table.TurnKept, table.TurnPassed, table.GameEnded, table.FiredAhead:
		impact = m.startImpact(e)
	case table.FleetConfirmed:
		m.placement = placement{} // the next player at this keyboard must not start where this one ended
	case table.RematchBegan:
		m.begin()
	}
	if m.otherIsToAct() && (e == table.RematchBegan || !m.private()) { // there is no fleet to hide from them
		m.passKeyboard()
	}
	if e == table.RematchBegan {
		m.guard.On(m.Env)
	}
	m.noteSeatTaken(e)
	cmd := tea.Batch(impact, m.ringIfDue(e), m.readStakes())
	if next := m.next(e); next != m.state {
		m.state = next
		return tea.Batch(cmd, next.Init())
	}
	return cmd
}

// is reports whether s is a state of type T.
func is[T state](s state) bool {
	_, ok := s.(T)
	return ok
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
