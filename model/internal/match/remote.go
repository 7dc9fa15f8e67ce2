package match

import (
	"cmp"
	"errors"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/record"
	"example.com/warroom/model/internal/config"
	"example.com/warroom/model/internal/screen"
	"example.com/warroom/views"
)

// DefaultGuestName is the name of a guest who has given none.
const DefaultGuestName = "Guest"

// Presence says where a hosted game's guest is.
type Presence uint8

// Where the guest can be.
const (
	Awaited Presence = iota // has not connected since the port was opened
	Naming                  // is typing a name
	Present
	Away
)

// GuestApp returns the app that a guest plays in. Package model supplies it.
type GuestApp func(theme *views.Theme, seed engine.Seed, seat *Seat, host *Host) tea.Model

// remote is embedded by the opponents who play on another screen.
type remote struct {
	passive
	watching bool
}

// changedMsg says that the player on the other screen has done something.
type changedMsg struct{ match *match }

// Begin starts watching for the other player's moves.
func (r *remote) Begin(engine.Seed) tea.Cmd {
	if r.watching {
		return nil
	}
	r.watching = true
	return r.Update(changedMsg{r.match})
}

// Update goes on watching. The screen polls its Seat after every message.
func (r *remote) Update(msg tea.Msg) tea.Cmd {
	if changed, ok := msg.(changedMsg); !ok || changed.match != r.match {
		return nil
	}
	defer r.match.lock()()
	return r.match.clock.When(r.match.changed, msg)
}

// Guest is the host's opponent: a friend who connects over SSH.
type Guest struct {
	remote
	Hosting config.Hosting
}

// Update also tells the guest when the host's program stops for the shell.
func (g *Guest) Update(msg tea.Msg) tea.Cmd {
	_, suspending := msg.(screen.SuspendingMsg)
	if _, back := msg.(tea.SuspendMsg); !suspending && !back {
		return g.remote.Update(msg)
	}
	defer g.match.lock()()
	g.match.hostSuspended = suspending
	g.match.announce()
	return nil
}

// Close also closes the port.
func (g *Guest) Close() {
	g.match.close()
	if g.Hosting.Close != nil {
		g.Hosting.Close()
	}
}

// Host is the guest's opponent.
type Host struct{ remote }

// Close does nothing: the match is the host's, and the seat is kept.
func (*Host) Close() {}

// Introduce tells the host the guest's name.
func (h *Host) Introduce(name string) {
	m := h.match
	defer m.lock()()
	m.header.Players = hostedPlayers(m.header.Players[engine.One].Name, cmp.Or(engine.CleanName(name), DefaultGuestName))
	m.guest, m.named = Present, true
	if !m.closed {
		m.save() // once a guest is in, the game is worth continuing
	}
	m.announce()
}

func hostedPlayers(host, guest string) [2]record.Player {
	return config.Players([2]string{host, guest}, record.Guest)
}

// StartHosted opens the port for a new match. It may wait for the disk.
func StartHosted(env *screen.Env, setup config.HostSetup, app GuestApp) (*Seat, Opponent, error) {
	m, err := newMatch(env, setup.Rules, setup.First, hostedPlayers(setup.Name, DefaultGuestName))
	if err != nil {
		return nil, nil, err
	}
	return m.host(env.Server, config.Invite{Listen: setup.Listen}, app)
}

// ContinueHosted opens the port for a saved match. It may wait for the disk.
func ContinueHosted(env *screen.Env, game config.SavedGame, invite config.Invite, app GuestApp) (*Seat, Opponent, error) {
	m, err := claimMatch(env, game)
	if err != nil {
		return nil, nil, err
	}
	return m.host(env.Server, invite, app)
}

func (m *match) host(server config.Server, invite config.Invite, app GuestApp) (*Seat, Opponent, error) {
	if server == nil {
		m.close()
		return nil, nil, errors.New("this program has no server to host a game with")
	}
	seat := m.sit(engine.One)
	hosting, err := server.Host(invite, func(theme *views.Theme, seed engine.Seed) (tea.Model, func()) {
		guest := m.guestArrives()
		return app(theme, seed, guest, &Host{remote{passive: passive{m}}}), func() { m.guestLeaves(guest) }
	})
	if err != nil {
		m.close()
		return nil, nil, err
	}
	defer m.lock()()
	m.saves.SetInvite(hosting.Invite)
	return seat, &Guest{remote{passive: passive{m}}, hosting}, nil
}

func (m *match) guestArrives() *Seat {
	seat := m.sit(engine.Two)
	defer m.lock()()
	m.guest = Naming
	if m.named {
		m.guest = Present
	}
	m.announce(GuestArrived)
	return seat
}

func (m *match) guestLeaves(seat *Seat) {
	defer m.lock()()
	m.seats = slices.DeleteFunc(m.seats, func(s *Seat) bool { return s == seat })
	m.guest, m.rematch[engine.Two] = Away, false
	m.announce()
}
