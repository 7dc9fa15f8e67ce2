package host

import (
	"context"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// connLimiter limits the number and age of pending connections, and slows
// wrong codes. A connection is pending until it has given the code and taken
// the seat.
type connLimiter struct {
	limit   int
	timeout time.Duration

	mu      sync.Mutex
	pending []*clientConn // oldest first
	wrong   int           // wrong codes in a row, each soon after the last
	wrongAt time.Time
}

// clientConn is one connection.
type clientConn struct {
	net.Conn
	timeout      *time.Timer
	disconnect   func()
	disconnected <-chan struct{} // closed by disconnect

	hasSession atomic.Bool
}

// add records a new connection as pending. At the limit it disconnects the
// oldest, so that idle connections cannot keep the guest out.
func (l *connLimiter) add(conn net.Conn) *clientConn {
	ctx, cancel := context.WithCancel(context.Background())
	client := &clientConn{Conn: conn, disconnected: ctx.Done(), disconnect: func() {
		cancel()
		_ = conn.Close()
	}}
	client.timeout = time.AfterFunc(l.timeout, client.disconnect)

	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.pending) >= l.limit {
		l.pending[0].disconnect()
		l.pending = l.pending[1:]
	}
	l.pending = append(l.pending, client)
	return client
}

// remove stops counting and timing a connection.
func (l *connLimiter) remove(client *clientConn) {
	client.timeout.Stop()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.pending = slices.DeleteFunc(l.pending, func(other *clientConn) bool { return other == client })
}

// disconnectAll closes every pending connection.
func (l *connLimiter) disconnectAll() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, client := range l.pending {
		client.disconnect()
	}
}

// wrongCodeDelay returns how long one more wrong code waits for its answer. The right
// code never waits, so guessing cannot lock the guest out.
func (l *connLimiter) wrongCodeDelay(now time.Time) time.Duration {
	const first, doublings, resetAfter = 250 * time.Millisecond, 4, time.Minute
	l.mu.Lock()
	defer l.mu.Unlock()
	if now.Sub(l.wrongAt) > resetAfter {
		l.wrong = 0
	}
	l.wrong, l.wrongAt = l.wrong+1, now
	return first << min(l.wrong-1, doublings)
}
