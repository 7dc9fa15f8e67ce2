package battleship

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/model/screen"
)

// game is what every state works on, and all that outlives one. It holds no
// secret but those of the seat now looking.
type game struct {
	screen.Base
	Options
	seen table.State // as of the update shown last, so that it always suits the state
	move move

	seed           engine.Seed
	draft          match.Draft
	placement      placement
	cursors        [2]battleship.Square // where each seat last aimed
	impacts        [2]screen.Animation  // of the latest shot at each sea, so that a reply does not cut it short
	waitingSince   time.Time            // when the turn last went to a player over SSH
	waitedEnough   bool                 // for the other's shot, since this player last fired
	earlierShots   int                  // the other's latest shots that had been fired ahead, of those seen to land
	seatTaken      bool                 // from the other player, since this one last fired
	tips           tips
	stakes         stakes
	aimingKeysUsed map[string]bool // in this turn
	guard          screen.KeyRepeatGuard
	otherBoard     bool // a window with room for one board shows the other, until the next key
}

// begin takes up the table's current game. Each cursor starts on its player's last shot, or else in the middle.
func (g *game) begin() {
	g.seed, g.draft, g.tips = g.Env.NextSeed(), match.Draft{}, tips{}
	g.impacts, g.aimingKeysUsed = [2]screen.Animation{}, map[string]bool{}
	g.cursors = [2]battleship.Square{g.seen.Rules.Middle(), g.seen.Rules.Middle()}
	for _, volley := range g.seen.Volleys {
		g.cursors[volley.Seat] = volley.Shots[len(volley.Shots)-1].Square
	}
}

// updateShared passes a message to the parts that work in every state.
func (g *game) updateShared(msg tea.Msg) tea.Cmd {
	if screen.IsInput(msg) {
		g.otherBoard = screen.Pressed(msg, screen.KeyOtherBoard) && !g.otherBoard
	}
	g.tips.update(msg)
	return tea.Batch(g.updateMove(msg), g.updateStakes(msg), g.impacts[0].Update(g.Env, msg), g.impacts[1].Update(g.Env, msg))
}

// noteSuspension tells the table when the program stops for the shell, and when it is
// back. It reports whether it is stopping with a fleet on show that the other player must not see.
func (g *game) noteSuspension(msg tea.Msg) (mustHide bool) {
	switch msg.(type) {
	case screen.SuspendingMsg:
		g.Seat.Suspend(true)
		return g.private()
	case tea.SuspendMsg: // it arrives on the way back, just after "fg" and Enter
		g.guard.On(g.Env)
		g.Seat.Suspend(false)
	}
	return false
}

func (g *game) name() string { return g.seen.Names[g.seen.Seat] }

func (g *game) otherName() string { return g.seen.Names[g.seen.Seat.Other()] }

// startImpact starts the splash or the fire of the volley that an event tells of.
func (g *game) startImpact(e event) tea.Cmd {
	volley := g.latest(1 + g.seen.Ahead)[0] // the latest in turn
	if e == table.FiredAhead {
		volley = g.latest(1)[0]
	}
	if volley.Seat == g.seen.Seat {
		g.waitedEnough = false
	}
	return g.impacts[volley.Seat.Other()].Start(g.Env, screen.ImpactTime(volley.Shots...))
}

// latest returns the last n volleys, or as many as there are.
func (g *game) latest(n int) []battleship.Volley {
	return g.seen.Volleys[max(len(g.seen.Volleys)-n, 0):]
}

// boardRefusal is the guard's Refusal on a board, where only choosing a square
// can do harm.
func (g *game) boardRefusal(msg tea.Msg) string {
	if !screen.Pressed(msg, screen.KeySelect) && !screen.Clicked(msg) {
		return ""
	}
	return g.guard.Refusal(g.Env, msg)
}
