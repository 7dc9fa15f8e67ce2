package model

import (
	"cmp"

	tea "github.com/charmbracelet/bubbletea"

	"example.com/warroom/engine"
	"example.com/warroom/engine/battleship"
	"example.com/warroom/engine/record"
	"example.com/warroom/views"
)

// DefaultListen is port 2222 on every interface.
const DefaultListen = ":2222"

const (
	hostSeat  = engine.One
	guestSeat = engine.Two
	guestName = "Guest"
)

// Invite is where a hosted game listens, and the code that lets its guest in.
type Invite struct {
	Listen string `json:"listen"`
	Code   string `json:"code"`
}

// GuestSeat returns the app for a guest who has just connected, and a function
// to call once they have gone. It serves one guest at a time.
type GuestSeat func(theme *views.Theme, seed engine.Seed) (app tea.Model, leave func())

// Hosting is a port that is open for a guest.
type Hosting struct {
	Invite      Invite   // with the port and the code that are really in use
	Commands    []string // that a guest could connect with, likeliest first
	Fingerprint string   // of the host key
	Close       func()   // closes the port, without waiting
}

// Server lets guests in.
type Server interface {
	// Host opens a port. It makes up a code if the invite has none.
	Host(invite Invite, seat GuestSeat) (Hosting, error)
}

// HostSetup describes a new game of Battleship against a guest.
type HostSetup struct {
	Name   string
	Rules  battleship.Rules
	Listen string
}

// hostNew opens the port for a new game. It may wait for the disk.
func hostNew(e *env, setup HostSetup) (opener, error) {
	match := newMatch(e, setup.Rules, players([2]string{setup.Name, guestName}, record.Guest))
	open, err := host(e.Server, match, Invite{Listen: setup.Listen})
	return func(e *env) (screen, tea.Cmd) {
		e.remember(func(s *Settings) {
			s.Names[hostSeat], s.Opponent, s.Rules, s.Listen = setup.Name, Remote, setup.Rules.Name, setup.Listen
		})
		return open(e)
	}, err
}

func host(server Server, match *match, invite Invite) (opener, error) {
	hosting, err := server.Host(invite, match.seatGuest)
	if err != nil {
		match.close()
		return nil, err
	}
	match.setInvite(hosting.Invite)
	return func(e *env) (screen, tea.Cmd) {
		m := battleshipModel{env: e, match: match, hosting: &hosting, guard: e.guard()}
		cmd := m.begin(hostSeat)
		if m.seen.guest == awaited {
			m.enter(inviting)
		}
		return m, tea.Batch(cmd, m.watch())
	}, nil
}

// submitHosting opens a port in a command, and comes back to the form if that fails.
func submitHosting(f form, open func() (opener, error)) (screen, tea.Cmd) {
	return load(f.env, f, func() opener {
		next, err := open()
		if err != nil {
			f.problem = sentence(err)
			return func(*env) (screen, tea.Cmd) { return f, nil }
		}
		return next
	})
}

func listenRow(s *Settings) row {
	return row{
		label: "Listen on", text: &s.Listen, placeholder: DefaultListen, columns: 50,
		hint: "A port alone, like :2222, is open to your network.",
	}
}

// hostAgain returns the set-up for continuing a hosted game. Nothing listens
// until the player has seen it.
func hostAgain(saved SavedGame, invite Invite, problem error) opener {
	return func(e *env) (screen, tea.Cmd) {
		code := row{label: "Code", options: []string{cmp.Or(invite.Code, "a new one")}, choose: func(int) {}}
		code.hint = saved.Players[guestSeat].Name + " connects with the same command as before."
		if invite.Code == "" {
			code.hint = "The old one was not kept, so send the new command."
		}
		f := newForm(e, sheet{
			title: "BATTLESHIP", detail: "host " + saved.Players[guestSeat].Name + " again", button: "Host",
			rows:  func(s *Settings) []row { return []row{listenRow(s), code} },
			rules: func(Settings) []string { return battleshipRules(saved.Rules) },
			submit: func(f form) (screen, tea.Cmd) {
				return submitHosting(f, func() (opener, error) {
					match, err := claimMatch(e, saved.ID)
					if err != nil {
						return nil, err
					}
					return host(e.Server, match, Invite{Listen: cmp.Or(f.choices.Listen, DefaultListen), Code: invite.Code})
				})
			},
		})
		f.guard = e.guard()
		f.choices.Listen = cmp.Or(engine.PlainText(invite.Listen), f.choices.Listen)
		if f.moveTo(len(f.rows(&f.choices)), false); problem != nil {
			f.problem = sentence(problem)
		}
		return f, nil
	}
}
