package sshd

import (
	"context"
	"fmt"
	"io"
	"net"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"example.com/warroom/internal/play/awake"
)

const (
	// closeTimeout is how long a client who does not read can delay being put out.
	closeTimeout = time.Second
	// maxSessions is how many sessions a connection may have open, as in OpenSSH. Its ControlMaster shares one.
	maxSessions = 10
)

// conn is one connection.
type conn struct {
	net.Conn
	server *Server
	ctx    context.Context // done once the connection is to end
	end    context.CancelCauseFunc

	// The limiter guards these.
	timeout          *awake.Timer // runs while the connection is pending, unless its client is still reading
	running, closing int          // sessions; those that have ended, but that the client has yet to close
}

// serve speaks SSH until the connection ends.
func (c *conn) serve() {
	defer c.server.limiter.remove(c)
	defer c.disconnect()
	// When the server closes, a client has a moment to read why.
	context.AfterFunc(c.ctx, func() { awake.AfterFunc(closeTimeout, c.disconnect) })
	client, channels, requests, err := gossh.NewServerConn(c, c.handshake())
	if err != nil {
		return
	}
	go gossh.DiscardRequests(requests)
	var open atomic.Int32
	for channel := range channels {
		switch {
		case channel.ChannelType() != "session":
			_ = channel.Reject(gossh.UnknownChannelType, "unsupported channel type")
		case open.Load() == maxSessions:
			_ = channel.Reject(gossh.ResourceShortage, "too many sessions")
		default:
			open.Add(1)
			go func() {
				defer open.Add(-1)
				c.serveSession(client, channel)
			}()
		}
	}
}

func (c *conn) disconnect() {
	c.end(nil)
	_ = c.Close()
}

// catchPanic, when deferred, reports a panic and ends the connection.
func (c *conn) catchPanic() {
	if cause := recover(); cause != nil {
		c.server.config.Report(fmt.Errorf("panic: %v\n\n%s", cause, debug.Stack()))
		c.disconnect()
	}
}

// serveSession answers a session's requests until both sides have closed it (RFC 4254, 5.3).
// Dropping the connection any sooner would lose what the client has not passed on.
func (c *conn) serveSession(client *gossh.ServerConn, opening gossh.NewChannel) {
	defer c.catchPanic()
	channel, requests, err := opening.Accept()
	if err != nil {
		return
	}
	s := &Session{conn: c, client: client, sizes: make(chan Size, 1), closed: make(chan struct{})}
	s.ReadWriter, s.Stderr = &stream{ReadWriter: channel, session: s}, &stream{ReadWriter: channel.Stderr(), session: s}
	s.ctx, s.end = context.WithCancelCause(c.ctx)
	defer close(s.closed)
	defer s.end(nil)
	if client.Permissions != nil {
		s.Key = client.Permissions.Extensions[provenKey]
		s.Certificate = client.Permissions.Extensions[provenCertificate]
	}
	s.answer(requests, channel)
}

// stream lets one goroutine write at a time, because the library gives each stream a single packet buffer.
type stream struct {
	io.ReadWriter
	session *Session
	writing sync.Mutex
}

func (s *stream) Write(data []byte) (int, error) {
	s.session.writes.Add(1)
	defer s.session.writes.Add(-1)
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.ReadWriter.Write(data)
}
