// Package host lets one invited guest play over SSH.
//
// The code is the user name, and there is no other way in. A guest who gives
// it gets their own copy of the app, seated at the host's game, and nothing else.
// Whoever gives it while that guest is playing may watch, or take the seat.
package host

import (
	"log"
	"sync"
	"sync/atomic"
	"time"

	"example.com/warroom/internal/library"
	"example.com/warroom/internal/remote/guest"
	"example.com/warroom/internal/remote/sshd"
)

// Server is a guest.Server.
type Server struct {
	key         func() ([]byte, error)
	pingTimeout time.Duration
	lastPanic   atomic.Pointer[error] // kept for Close, since the host's game fills the screen

	mu    sync.Mutex
	ports []*sshd.Server // every one ever opened
}

// New returns a server that listens nowhere yet. It calls key for its private
// key, in PEM, each time that it hosts.
func New(key func() ([]byte, error)) *Server { return &Server{key: key, pingTimeout: pingTimeout} }

// Host implements guest.Server.
func (s *Server) Host(invite library.Invite, app guest.App) (guest.Hosting, error) {
	if !sshd.ValidCode(invite.Code) {
		invite.Code = sshd.NewCode()
	}
	key, err := s.key()
	if err != nil {
		return guest.Hosting{}, err
	}
	g := &hostedGame{
		code: invite.Code, app: app, report: func(err error) { s.lastPanic.Store(&err) },
		seating: seating{pingTimeout: s.pingTimeout},
	}
	port, err := sshd.Listen(sshd.Config{
		Address: invite.Listen, HostKey: key, Admit: g.admit, Run: g.play, Report: g.report,
	})
	if err != nil {
		return guest.Hosting{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ports = append(s.ports, port)
	invite.Listen = port.Address() // save the real port, so that the guest's ssh line works when the game is continued
	return guest.Hosting{
		Invite:      invite,
		Commands:    port.Commands(invite.Code),
		Fingerprint: port.Fingerprint(),
		Close:       func() { port.Close(errHostLeft) },
	}, nil
}

// Close stops all hosting, and waits until any guest has been told.
func (s *Server) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, port := range s.ports {
		port.Close(errHostLeft)
		port.Wait()
	}
	if err := s.lastPanic.Swap(nil); err != nil {
		log.Print("warroom: a guest's connection failed: ", *err)
	}
}
