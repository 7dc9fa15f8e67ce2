package battleship

import (
	"cmp"

	"example.com/warroom/engine/record"
	"example.com/warroom/internal/play/table"
)

// This file answers the states' questions about who sits in the other seat.

func (g *game) opponent() record.Kind { return g.seen.Players[g.seen.Seat.Other()].Kind }

// sharedScreen reports whether two players watch together, with no ships shown.
func (g *game) sharedScreen() bool { return g.Seat.Shared() && g.seen.SharedScreen }

// private reports whether the screen holds something that the other player at
// this keyboard must not see.
func (g *game) private() bool {
	return g.Seat.Shared() && !g.seen.Outcome.Over() && (!g.sharedScreen() || !g.seen.Firing())
}

// otherIsToAct reports whether the game waits for the other player at this keyboard.
func (g *game) otherIsToAct() bool {
	return g.Seat.Shared() && !g.seen.Outcome.Over() && table.SeatToAct(g.seen.Public) != g.seen.Seat
}

// remote reports whether the opponent plays on another screen.
func (g *game) remote() bool { return g.Hosting != nil || g.Guest || g.byCorrespondence() }

func (g *game) otherPresence() table.Presence { return g.seen.Presence[g.seen.Seat.Other()] }

func (g *game) awaitsGuest() bool { return g.Hosting != nil && g.otherPresence() == table.Awaited }

func (g *game) needsName() bool { return g.seen.Presence[g.seen.Seat] == table.Naming }

func (g *game) joinCommand() string {
	if len(g.Hosting.Commands) == 0 {
		return ""
	}
	return g.Hosting.Commands[0]
}

// noteSeatTaken keeps the news of a taken seat until this player has fired or
// begun a rematch, so that the newcomer cannot clear it with a move.
func (g *game) noteSeatTaken(e event) {
	switch {
	case e == table.SeatTaken:
		g.seatTaken = true
	case e == table.RematchBegan, e.Shot() && g.latest(1)[0].Seat == g.seen.Seat:
		g.seatTaken = false
	}
}

// news tells what has become of an opponent over SSH, or that time is short, or returns "".
func (g *game) news() string {
	if g.seatTaken && g.absence() == "" {
		return "Somebody else took " + g.otherName() + "'s seat."
	}
	return cmp.Or(g.absence(), g.stakes.Warning)
}

// absence tells of an opponent over SSH who is not there, or returns "".
func (g *game) absence() string {
	switch {
	case g.awaitsGuest():
		return "Waiting for " + g.otherName() + " to connect: " + g.joinCommand()
	case g.Hosting != nil && g.otherPresence() == table.Away:
		return g.otherName() + " is disconnected. Waiting for: " + g.joinCommand()
	case g.otherPresence() == table.Suspended:
		return g.otherName() + " has suspended the game. It goes on when they are back."
	default:
		return ""
	}
}

// activity says what an opponent who is not at this keyboard is doing.
func (g *game) activity() string {
	switch name := g.otherName(); {
	case g.correspondenceActivity() != "":
		return g.correspondenceActivity()
	case g.absence() != "":
		return name + " is not connected. Nothing is lost."
	case g.otherPresence() == table.Naming:
		return "Your guest is typing a name…"
	case !g.seen.Ready[g.seen.Seat.Other()]:
		return name + " is placing ships…"
	case !g.seen.Firing():
		return name + " is ready."
	default:
		return name + " is aiming…"
	}
}

// leaveWarning says what leaving now would cost, or returns "".
func (m *Model) leaveWarning() string {
	invitation, _ := m.state.(*inviting)
	switch over := m.seen.Outcome.Over(); {
	case m.byCorrespondence(), m.needsName(), invitation != nil && invitation.withdrawn:
		return ""
	case m.Guest:
		return "Your seat is kept: the same command brings you back."
	case m.remote() && over:
		return "That closes the port, and ends your friend's connection."
	case m.remote() && m.Env.SaveError == nil:
		return "That closes the port. What you have played is saved, and Continue hosts it again."
	case over:
		return ""
	default:
		return m.Env.UnsavedWarning()
	}
}
