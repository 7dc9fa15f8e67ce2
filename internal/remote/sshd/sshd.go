// Package sshd is the SSH server. It is handed whom to admit and what to run,
// and gives each connection sessions and nothing else: no subsystem or
// forwarding is ever set up. A panic ends only its own connection.
package sshd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// defaultHandshakeTimeout leaves a first-time visitor time to check the host key, as OpenSSH does.
const defaultHandshakeTimeout = 120 * time.Second

// Config says where a server listens, whom it admits and what it runs.
type Config struct {
	Address string // as ParseAddress takes it
	HostKey []byte // a private key, in PEM

	// Admit judges a user name. A refused client is shown the error, after a delay.
	Admit func(user string) error
	// Keys, if set, takes the place of Admit.
	Keys *KeyPolicy
	// MaxPending is how many connections may have yet to start a session. Zero is the default.
	MaxPending int
	// KeepAlive is the time between pings, and for an answer. Zero is the default.
	KeepAlive time.Duration
	// Run serves a session, and should return once ctx is done. The client is
	// shown the error, and exits with status 1.
	Run func(ctx context.Context, session *Session) error
	// Report is given each panic, with its stack.
	Report func(error)

	handshakeTimeout time.Duration // to start a session in; zero is the default
}

// Server is an open port, and whoever is connected to it.
type Server struct {
	config   Config
	key      gossh.Signer
	listener net.Listener
	limiter  connLimiter
	running  sync.WaitGroup
	endAll   context.CancelCauseFunc
}

// Listen opens a port, and serves it until Close.
func Listen(config Config) (*Server, error) {
	key, err := parseHostKey(config.HostKey)
	if err != nil {
		return nil, fmt.Errorf("cannot use the host key: %w", err)
	}
	listener, err := listen(config.Address)
	if err != nil {
		return nil, err
	}
	config.KeepAlive = cmp.Or(config.KeepAlive, defaultKeepAlive)
	ctx, endAll := context.WithCancelCause(context.Background())
	s := &Server{config: config, key: key, listener: listener, endAll: endAll}
	s.limiter.limit = cmp.Or(config.MaxPending, maxPending)
	s.limiter.timeout = cmp.Or(config.handshakeTimeout, defaultHandshakeTimeout)
	s.running.Go(func() { s.accept(ctx) })
	return s, nil
}

// Fingerprint returns the host key's, as ssh shows it.
func (s *Server) Fingerprint() string { return gossh.FingerprintSHA256(s.key.PublicKey()) }

// Close closes the port, and ends each session's context with cause. It does not wait.
func (s *Server) Close(cause error) {
	s.endAll(cause)
	_ = s.listener.Close()
}

// Wait returns once the port and every connection are closed.
func (s *Server) Wait() { s.running.Wait() }

func (s *Server) accept(ctx context.Context) {
	defer s.limiter.disconnectAll()
	for {
		socket, err := s.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			time.Sleep(50 * time.Millisecond) // out of files, most likely
			continue
		}
		c := &conn{Conn: socket, server: s}
		c.ctx, c.end = context.WithCancelCause(ctx)
		s.limiter.connected(c)
		s.running.Go(c.serve)
	}
}
