package model

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/internal/library"
	"example.com/warroom/internal/play/match"
	"example.com/warroom/internal/play/table"
	"example.com/warroom/internal/remote/guest"
	battleshipui "example.com/warroom/model/battleship"
	"example.com/warroom/model/screen"
	"example.com/warroom/model/setup"
	"example.com/warroom/model/watch"
	"example.com/warroom/views/draw"
)

func (d *dependencies) newHostedGame(to screen.NewHostedGame) (screen.Screen, error) {
	m, err := d.matches().StartHosted(to.Name, to.Rules, to.First)
	if err != nil {
		return nil, err
	}
	return d.host(m, library.Invite{Listen: to.Listen}, battleshipui.Options{})
}

// askAddress returns the form that asks where to go on hosting a saved game.
func (d *dependencies) askAddress(game library.SavedGame, old library.Invite, cause error) screen.Screen {
	return setup.NewHostAgain(d.env, game, old, cause, func(invite library.Invite) (screen.Screen, error) {
		m, err := d.matches().Continue(game)
		if err != nil {
			return nil, err
		}
		return d.host(m, invite, battleshipui.Options{Resumed: true})
	})
}

// hostInstead goes on with a saved game. The invitation that led here is closed, so the menu reports a failure.
func (d *dependencies) hostInstead(game library.SavedGame) screen.Screen {
	next, err := d.continueHosting(game)
	if err != nil {
		return d.home(screen.ToMenu{Problem: err})
	}
	return next
}

// host opens the port for a match, and returns the host's screen.
func (d *dependencies) host(m *match.Match, invite library.Invite, at battleshipui.Options) (screen.Screen, error) {
	hosting, err := d.config.Server.Host(invite, d.guestApp(m.Table))
	if err != nil {
		m.Close()
		return nil, err
	}
	m.Saves.SetInvite(hosting.Invite)
	at.Seat, at.Hosting, at.Invited = m.Seat, &hosting, at.Invited && hosting.Invite == invite
	at.Leave = func() {
		m.Close()
		hosting.Close()
	}
	return battleshipui.New(d.env, at), nil
}

// continueHosting goes on with a saved game at its old address. If that cannot
// be had, it returns the form that asks for another.
func (d *dependencies) continueHosting(game library.SavedGame) (screen.Screen, error) {
	invite, err := d.config.Library.Invite(game.ID)
	if err == nil && invite.Listen == "" {
		err = errors.New("this game's address was not kept")
	}
	if err != nil {
		return d.askAddress(game, invite, err), nil
	}
	m, err := d.matches().Continue(game)
	if err != nil {
		return nil, err
	}
	hosted, err := d.host(m, invite, battleshipui.Options{Resumed: true, Invited: true})
	if err != nil {
		return d.askAddress(game, invite, err), nil
	}
	return hosted, nil
}

// guestApp returns the app of whoever connects to a table. They have no library, no
// server and no menu, so they can reach nothing but the table.
func (d *dependencies) guestApp(at *table.Table) guest.App {
	return func(theme *draw.Theme, seed engine.Seed, newcomer guest.Newcomer) (tea.Model, func()) {
		a := newApp(screen.Config{Theme: theme, Library: library.None, Clock: d.env.Clock, Seed: seed})
		a.noMenu, a.env.Back = true, screen.Described(a.env.Back, "leave")
		a.env.Input.NoteKey(tea.KeyMsg{Type: tea.KeyEnter}, a.env.Clock.Now()) // it has just run ssh, and may be held
		c := &caller{app: a, table: at, leave: func() {}}
		return a.start(c.firstScreen(newcomer)), func() {
			c.leave()
			a.end()
		}
	}
}

// caller is somebody who has connected with the code.
type caller struct {
	*app
	table *table.Table
	leave func() // ends their subscription, if they have one
}

// firstScreen seats a guest, and asks a newcomer whether to watch.
func (c *caller) firstScreen(newcomer guest.Newcomer) screen.Screen {
	if newcomer == nil {
		return c.sit()
	}
	glance := c.table.Watch(c.life)
	defer glance.Leave()
	ways := watch.Ways{Watch: c.watch, Sit: c.sit, TakeSeat: c.takeSeat}
	return watch.NewChoice(c.env, glance.State().Names, newcomer, ways)
}

func (c *caller) watch() screen.Screen {
	watching := c.table.Watch(c.life)
	c.leave = watching.Leave
	return watch.NewSpectator(c.env, watching, watching.Leave)
}

func (c *caller) sit() screen.Screen { return c.play(c.table.Sit(c.life, engine.Two)) }

func (c *caller) takeSeat() screen.Screen { return c.play(c.table.TakeSeat(c.life, engine.Two)) }

func (c *caller) play(seat *table.Occupant) screen.Screen {
	c.leave = seat.Leave
	return battleshipui.New(c.env, battleshipui.Options{Seat: seat, Resumed: true, Guest: true, Leave: seat.Leave})
}
