// Package host lets one invited guest play over SSH.
//
// The code is the user name, and there is no other way in. A guest who gives
// it gets their own copy of the app, seated at the host's match, and nothing
// else: no command, subsystem or forwarding is ever set up.
package host

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"sync"
	"time"

	"github.com/charmbracelet/ssh"
	"github.com/charmbracelet/wish"
	gossh "golang.org/x/crypto/ssh"

	"example.com/warroom/model"
)

const (
	maxPending = 128
	// handshakeTimeout leaves a first-time guest time to check the host key, as sshd does.
	handshakeTimeout = 120 * time.Second
)

// Server is a model.Server.
type Server struct {
	key     func() ([]byte, error)
	timeout time.Duration
	running sync.WaitGroup

	mu    sync.Mutex
	stops []func() // one for each port ever opened
}

// New returns a server that listens nowhere yet. It calls key for its private
// key, in PEM, each time that it hosts.
func New(key func() ([]byte, error)) *Server {
	return &Server{key: key, timeout: handshakeTimeout}
}

// Host implements model.Server.
func (s *Server) Host(invite model.Invite, seat model.GuestSeat) (model.Hosting, error) {
	if !wellFormed.MatchString(invite.Code) {
		invite.Code = newCode()
	}
	key, err := s.key()
	if err != nil {
		return model.Hosting{}, err
	}
	g := &hostedGame{code: invite.Code, seat: seat, limiter: connLimiter{limit: maxPending, timeout: s.timeout}, running: &s.running}
	server, err := wish.NewServer(wish.WithHostKeyPEM(key), wish.WithMiddleware(g.play, requireTerminal), g.restrictAccess)
	if err != nil {
		return model.Hosting{}, fmt.Errorf("cannot use the host key: %w", err)
	}
	listener, err := listen(invite.Listen)
	if err != nil {
		return model.Hosting{}, err
	}
	g.open, g.close = context.WithCancelCause(context.Background())
	s.running.Add(1)
	go g.accept(server, listener)

	// Keep the port that was picked, so that the same command works next time.
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	host, _, _ := net.SplitHostPort(invite.Listen)
	invite.Listen = net.JoinHostPort(host, strconv.Itoa(int(bound.Port())))
	interfaces, _ := net.InterfaceAddrs() // without them, loopback is offered
	stop := func() {
		g.close(errHostLeft)
		_ = listener.Close()
	}
	s.addStop(stop)
	return model.Hosting{
		Invite:      invite,
		Commands:    commands(bound, interfaces, invite.Code),
		Fingerprint: gossh.FingerprintSHA256(server.HostSigners[0].PublicKey()),
		Close:       stop,
	}, nil
}

func (s *Server) addStop(stop func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stops = append(s.stops, stop)
}

// Close stops all hosting, and waits until any guest has been told.
func (s *Server) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, stop := range s.stops {
		stop()
	}
	s.running.Wait()
}

// hostedGame is one hosted game's port, and whoever is connected to it.
type hostedGame struct {
	code    string
	seat    model.GuestSeat
	limiter connLimiter
	running *sync.WaitGroup

	open  context.Context // done once the host has left
	close context.CancelCauseFunc

	mu         sync.Mutex
	endSession context.CancelCauseFunc // ends the latest guest's session
	seatMu     sync.Mutex              // held while a guest's app runs
}

// accept stands in for the server's own loop, which can neither close a
// connection during its handshake nor be waited for.
func (g *hostedGame) accept(server *ssh.Server, listener net.Listener) {
	defer g.running.Done()
	defer g.limiter.disconnectAll()
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			time.Sleep(50 * time.Millisecond) // out of files, most likely
			continue
		}
		client := g.limiter.add(conn)
		g.running.Add(1)
		go func() {
			defer g.running.Done()
			defer g.limiter.remove(client)
			defer client.disconnect()
			server.HandleConn(client)
		}()
	}
}
