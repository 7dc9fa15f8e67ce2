package sshd

import (
	"context"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"example.com/warroom/internal/play/awake"
)

// defaultKeepAlive is how often a client is pinged, and how long an answer may take.
const defaultKeepAlive = 10 * time.Second

// Size is the size of a client's window, in cells.
type Size = struct{ Width, Height int }

// Session is an admitted client. Reads and writes pass unchanged, even with a terminal.
type Session struct {
	io.ReadWriter
	Stderr      io.Writer
	Command     string // "" if the client gave none
	HasTerminal bool
	Key         string // the fingerprint of the key that the client proved, or "" if the server takes no keys
	Certificate string // the fingerprint of the certificate that held Key, or ""; its signer is not checked

	conn          *conn
	client        gossh.Conn
	ctx           context.Context // done once the session is to end
	end           context.CancelCauseFunc
	closed        chan struct{} // by the client too
	writes        atomic.Int32  // in progress, on either stream
	environment   []string
	variablesSent int
	term          string
	sizes         chan Size
	nextPing      atomic.Pointer[time.Timer]
}

// Sentence returns err as a line to show to a client.
func Sentence(err error) string { return "warroom: " + err.Error() + ".\r\n" }

// Sizes holds the latest size of the terminal. The first is there already.
func (s *Session) Sizes() <-chan Size { return s.sizes }

// End ends the session's context with cause. If Run is then stuck in a write, the client is disconnected.
func (s *Session) End(cause error) { s.end(cause) }

// Getenv looks up a variable that the client sent. TERM comes with its terminal.
func (s *Session) Getenv(name string) string {
	if name == "TERM" {
		return s.term
	}
	for _, variable := range slices.Backward(s.environment) {
		if value, ok := strings.CutPrefix(variable, name+"="); ok {
			return value
		}
	}
	return ""
}

// RoundTrip pings the client, which answers in the order that it receives.
func (s *Session) RoundTrip() {
	_, _, _ = s.client.SendRequest("keepalive@openssh.com", true, nil) // any answer will do
}

// run runs the session, and counts it until the client has closed it.
func (s *Session) run(channel gossh.Channel) {
	defer s.conn.catchPanic()
	limiter := &s.conn.server.limiter
	limiter.sessionStarted(s.conn)
	s.pingLater()
	s.runToExit(channel)
	s.nextPing.Load().Stop() // a running timer would keep the session in memory
	limiter.sessionEnded(s.conn)
	<-s.closed
	limiter.sessionClosed(s.conn)
}

func (s *Session) runToExit(channel gossh.Channel) {
	var exited atomic.Bool
	defer s.End(nil)
	defer exited.Store(true)
	var watch func()
	watch = func() {
		if s.writes.Load() > 0 { // only closing the socket frees a write that is stuck
			s.conn.disconnect()
		} else if !exited.Load() {
			awake.AfterFunc(closeTimeout, watch)
		}
	}
	context.AfterFunc(s.ctx, func() { awake.AfterFunc(closeTimeout, watch) })
	var exit struct{ Status uint32 }
	if err := s.conn.server.config.Run(s.ctx, s); err != nil {
		_, _ = io.WriteString(s.Stderr, Sentence(err))
		exit.Status = 1
	}
	_, _ = channel.SendRequest("exit-status", false, gossh.Marshal(exit))
	_ = channel.Close()
}

func (s *Session) pingLater() {
	s.nextPing.Store(time.AfterFunc(s.conn.server.config.KeepAlive, s.keepAlive))
}

// keepAlive disconnects a client that does not answer a ping. Between pings it
// costs one timer, and no goroutine.
func (s *Session) keepAlive() {
	defer s.conn.catchPanic()
	if !s.Ended() {
		interval := s.conn.server.config.KeepAlive
		defer awake.AfterFunc(interval, s.conn.disconnect).Stop()
		s.RoundTrip()
		s.pingLater()
	}
}

// Answers reports whether the client answers a ping in time.
func (s *Session) Answers(within time.Duration) bool {
	answered := make(chan bool, 1)
	go func() {
		_, _, err := s.client.SendRequest("keepalive@openssh.com", true, nil) // any answer will do
		answered <- err == nil
	}()
	late, timer := awake.After(within)
	defer timer.Stop()
	select {
	case ok := <-answered:
		return ok
	case <-s.ctx.Done():
		return false
	case <-late:
		return false
	}
}

// Ended reports whether the session's context is done.
func (s *Session) Ended() bool { return s.ctx.Err() != nil }
