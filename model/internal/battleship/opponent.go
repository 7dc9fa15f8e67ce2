package battleship

import "example.com/warroom/model/internal/match"

// This file answers the states' questions about who sits in the other seat.

// hotSeat reports whether both players are at this keyboard.
func (g *game) hotSeat() bool {
	_, ok := g.opponent.(*match.Friend)
	return ok
}

// sharedScreen reports whether two players watch together, with no ships shown.
func (g *game) sharedScreen() bool {
	friend, ok := g.opponent.(*match.Friend)
	return ok && friend.SharedScreen
}

// private reports whether the screen holds something that the other player at
// this keyboard must not see.
func (g *game) private() bool {
	return g.hotSeat() && !g.seen.Outcome.Over() && (!g.sharedScreen() || !g.seen.Firing())
}

// passKeyboardIfDue changes seats if the other player at this keyboard is to act.
func (g *game) passKeyboardIfDue() {
	if friend, ok := g.opponent.(*match.Friend); ok && !g.seen.Outcome.Over() && match.SeatToAct(g.seen.Public) != g.seen.Seat {
		friend.PassKeyboard()
		g.poll()
		g.guard.On(g.env)
	}
}

// remote reports whether the opponent plays on another screen.
func (g *game) remote() bool {
	_, hosting := g.opponent.(*match.Guest)
	return hosting || g.isGuest()
}

func (g *game) isGuest() bool {
	_, ok := g.opponent.(*match.Host)
	return ok
}

func (g *game) awaitsGuest() bool { return g.remote() && g.seen.Guest == match.Awaited }

func (g *game) needsName() bool { return g.isGuest() && g.seen.Guest == match.Naming }

func joinCommand(guest *match.Guest) string {
	if len(guest.Hosting.Commands) == 0 {
		return ""
	}
	return guest.Hosting.Commands[0]
}

// absence tells of an opponent over SSH who is not there, or returns "".
func (g *game) absence() string {
	switch guest, hosting := g.opponent.(*match.Guest); {
	case hosting && g.seen.Guest == match.Awaited:
		return "Waiting for " + g.otherName() + " to connect: " + joinCommand(guest)
	case hosting && g.seen.Guest == match.Away:
		return g.otherName() + " is disconnected. Waiting for: " + joinCommand(guest)
	case g.isGuest() && g.seen.HostSuspended:
		return g.otherName() + " has suspended the game. It goes on when they are back."
	default:
		return ""
	}
}

// activity says what an opponent who is not at this keyboard is doing.
func (g *game) activity() string {
	switch name := g.otherName(); {
	case g.absence() != "":
		return name + " is not connected. Nothing is lost."
	case g.seen.Guest == match.Naming:
		return "Your guest is typing a name…"
	case !g.seen.Ready[g.seen.Seat.Other()]:
		return name + " is placing ships…"
	case !g.seen.Firing():
		return name + " is ready."
	default:
		return name + " is aiming…"
	}
}

// LeaveWarning implements screen.Game.
func (m *Model) LeaveWarning() string {
	switch over := m.seen.Outcome.Over(); {
	case m.needsName():
		return ""
	case m.isGuest():
		return "Your seat is kept: the same command brings you back."
	case m.remote() && over:
		return "That closes the port, and ends your friend's connection."
	case m.remote() && m.env.SaveError == nil:
		return "That closes the port. What you have played is saved, and Continue hosts it again."
	case over:
		return ""
	default:
		return m.env.UnsavedWarning()
	}
}
