package sshd

import (
	"context"
	"fmt"
	"net"
	"runtime/debug"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"example.com/warroom/internal/play/awake"
)

// closeTimeout is how long a client who does not read can delay the disconnection.
const closeTimeout = time.Second

// conn is one connection.
type conn struct {
	net.Conn
	server     *Server
	ctx        context.Context // done once the connection is to end
	end        context.CancelCauseFunc
	timeout    *awake.Timer // runs while the connection is pending
	hasSession atomic.Bool
}

// serve speaks SSH until the connection ends. Each connection has its own
// ssh.Server, so that no handler has to look its connection up.
func (c *conn) serve() {
	defer c.server.limiter.remove(c)
	defer c.disconnect()
	// A client disconnects by itself once it has read everything. If it reads
	// nothing, only closing the socket frees a write that is stuck.
	context.AfterFunc(c.ctx, func() { awake.AfterFunc(closeTimeout, c.disconnect) })
	server := ssh.Server{
		HostSigners:          []ssh.Signer{c.server.key},
		ServerConfigCallback: c.handshake,
		ChannelHandlers:      map[string]ssh.ChannelHandler{"session": c.oneSession},
	}
	server.HandleConn(c)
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

// oneSession gives a connection a single session, and ends it when that does.
func (c *conn) oneSession(_ *ssh.Server, client *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	defer c.catchPanic()
	if c.hasSession.Swap(true) {
		_ = channel.Reject(gossh.Prohibited, "one session at a time")
		return
	}
	defer c.end(nil)
	s := &Session{conn: c, client: client, sizes: make(chan Size, 1)}
	if client.Permissions != nil {
		s.key = client.Permissions.Extensions[provenKey]
		s.Certificate = client.Permissions.Extensions[provenCertificate]
	}
	ssh.DefaultSessionHandler(&ssh.Server{Handler: s.run, PtyHandler: s.noteTerminal}, client, filteredChannel{channel, s}, ctx)
}
