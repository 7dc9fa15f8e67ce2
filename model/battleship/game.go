package battleship

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/internal/play/history"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/model/screen"
)

// game is what every state works on, and all that outlives one. It holds no
// secret but those of the seat now looking.
type game struct {
	hosting *guest.Hosting // the port that is open for the other player, or nil
	isGuest bool           // the game is on another machine
	inClub  bool
	rival   history.DailyRival
	env     *screen.Env
	mover   mover
	seat    *table.Occupant
	seen    table.State // as of the update shown last, so that it always suits the state

	seed         engine.Seed
	scatters     int                  // how many the seed has served
	cursors      [2]battleship.Square // where each seat last aimed
	impacts      [2]screen.Animation  // of the latest shot at each sea, so that a reply does not cut it short
	waitingSince time.Time            // when the turn last went to a player over SSH
	waitedEnough bool                 // for the other's shot, since this player last fired
	earlierShots int                  // the other's latest shots that had been fired ahead, of those seen to land
	seatTaken    bool                 // from the other player, since this one last fired
	tips         tips
	stakes       stakes
	guard        screen.KeyRepeatGuard
	otherBoard   bool // a window with room for one board shows the other, until the next key
}

// begin takes up the table's current game.
func (g *game) begin() {
	g.seed, g.scatters, g.cursors, g.impacts = g.env.NextSeed(), 0, [2]battleship.Square{}, [2]screen.Animation{}
	g.tips = tips{}
}

func (g *game) arrange(fleet battleship.Fleet) error {
	return g.mover.make(func() error { return g.seat.Arrange(fleet) })
}

func (g *game) fire(squares ...battleship.Square) error {
	return g.mover.make(func() error { return g.seat.Fire(squares) })
}

func (g *game) mark(squares []battleship.Square) error {
	return g.mover.make(func() error { return g.seat.Mark(squares) })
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
	return g.impacts[volley.Seat.Other()].Start(g.env, screen.ImpactTime(volley.Shots...))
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
	return g.guard.Refusal(g.env, msg)
}
