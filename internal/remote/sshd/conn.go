package sshd

import (
	"context"
	"fmt"
	"net"
	"runtime/debug"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"example.com/warroom/internal/play/awake"
)

// closeTimeout is how long a client who does not read can delay the disconnection.
const closeTimeout = time.Second

// conn is one connection.
type conn struct {
	net.Conn
	server  *Server
	ctx     context.Context // done once the connection is to end
	end     context.CancelCauseFunc
	timeout *awake.Timer // runs while the connection is pending
}

// serve speaks SSH until the connection ends, and gives it a single session.
func (c *conn) serve() {
	defer c.server.limiter.remove(c)
	defer c.disconnect()
	// A client disconnects by itself once it has read everything. If it reads
	// nothing, only closing the socket frees a write that is stuck.
	context.AfterFunc(c.ctx, func() { awake.AfterFunc(closeTimeout, c.disconnect) })
	client, channels, requests, err := gossh.NewServerConn(c, c.handshake())
	if err != nil {
		return
	}
	go gossh.DiscardRequests(requests)
	hasSession := false
	for channel := range channels {
		switch {
		case channel.ChannelType() != "session":
			_ = channel.Reject(gossh.UnknownChannelType, "unsupported channel type")
		case hasSession:
			_ = channel.Reject(gossh.Prohibited, "one session at a time")
		default:
			hasSession = true
			go c.serveSession(client, channel)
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

// serveSession answers a session's requests, and ends the connection when the session ends.
func (c *conn) serveSession(client *gossh.ServerConn, opening gossh.NewChannel) {
	defer c.catchPanic()
	defer c.end(nil)
	channel, requests, err := opening.Accept()
	if err != nil {
		return
	}
	s := &Session{ReadWriter: channel, Stderr: channel.Stderr(), conn: c, client: client, sizes: make(chan Size, 1)}
	if client.Permissions != nil {
		s.Key = client.Permissions.Extensions[provenKey]
		s.Certificate = client.Permissions.Extensions[provenCertificate]
	}
	s.answer(requests, channel)
}
