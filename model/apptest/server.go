package apptest

import (
	"cmp"
	"errors"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/muesli/termenv"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/model/screen"
)

// Server pretends to listen, and opens no port.
type Server struct {
	Open   bool
	Invite library.Invite
	app    guest.App
	leave  func()
}

// Host implements guest.Server.
func (s *Server) Host(invite library.Invite, app guest.App) (guest.Hosting, error) {
	if invite.Listen == ":22" {
		return guest.Hosting{}, errors.New("address already in use")
	}
	invite.Code = cmp.Or(invite.Code, "K7M-Q4X-TP9")
	s.Open, s.Invite, s.app = true, invite, app
	return guest.Hosting{
		Invite:      invite,
		Fingerprint: "SHA256:ju4bOTqEzmK0J7LV4lHwUu5SrxPb0d1bXHjdhF0c9Xo",
		Close:       func() { s.Open = false },
		Commands: []string{
			"ssh -p 2222 " + invite.Code + "@192.0.2.7",
			"ssh -p 2222 " + invite.Code + "@2001:db8::7",
		},
	}, nil
}

// Server returns the server that the app was given.
func (p *Player) Server() *Server { return p.config.Server.(*Server) }

// HostOf leads to a game that Ann hosts under the named rules.
func HostOf(rules string) screen.Destination {
	return screen.NewHostedGame{
		Name: "Ann", Rules: library.Preset(rules), Listen: library.DefaultListen,
	}
}

// Connect seats a guest at the host's match.
func (p *Player) Connect() *Player {
	var app tea.Model
	app, p.Server().leave = p.Server().app(Theme(termenv.TrueColor, false), 2, nil)
	guest := Drive(p.T, app, p.Clock, p.Library)
	p.Notice()
	return guest
}

// ConnectNewcomer connects a third person to the host's match, while its guest is playing.
func (p *Player) ConnectNewcomer() *Player {
	server := p.Server()
	v := &newcomer{server: server}
	var app tea.Model
	app, v.leave = server.app(Theme(termenv.TrueColor, false), 3, v)
	return Drive(p.T, app, p.Clock, p.Library)
}

// newcomer is a guest.Newcomer who finds a guest that answers.
type newcomer struct {
	server *Server
	leave  func()
}

func (*newcomer) GuestAnswers() bool { return true }
func (*newcomer) ReplaceGuest() bool { return false }

func (v *newcomer) TakeSeat() {
	v.server.leave()
	v.server.leave = v.leave
}

// Disconnect drops the connection of the host's guest.
func (p *Player) Disconnect() {
	p.Server().leave()
	p.Notice()
}

// OverSSH returns a host and a guest, with the host to shoot.
func OverSSH(t *testing.T) (host, guest *Player) {
	host = Play(t, HostOf("classic"))
	guest = host.Connect()
	guest.Press("Bob enter s enter")
	host.Notice()
	host.Press("s enter .")
	guest.Notice()
	return host, guest
}
