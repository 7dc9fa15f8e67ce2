package sshd

import (
	"slices"
	"sync"
	"time"

	"example.com/warroom/internal/play/awake"
)

const maxPending = 128

// connLimiter limits the number and age of pending connections, and slows
// wrong codes. A connection is pending while it runs no session.
type connLimiter struct {
	limit   int
	timeout time.Duration

	mu      sync.Mutex
	pending []*conn // oldest first
	wrong   int     // wrong codes in a row, each soon after the last
	wrongAt time.Time
}

func (l *connLimiter) connected(client *conn)      { l.count(client, 0, 0) }
func (l *connLimiter) sessionStarted(client *conn) { l.count(client, 1, 0) }
func (l *connLimiter) sessionEnded(client *conn)   { l.count(client, -1, 1) }
func (l *connLimiter) sessionClosed(client *conn)  { l.count(client, 0, -1) }

// count adds to the numbers of a connection's sessions, and notes whether it is now pending. At
// the limit it disconnects the oldest that is pending, so that idle connections cannot keep anybody out.
func (l *connLimiter) count(client *conn, running, closing int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.forget(client)
	client.running, client.closing = client.running+running, client.closing+closing
	if client.running > 0 || client.ctx.Err() != nil {
		return
	}
	if client.closing == 0 {
		client.timeout = awake.AfterFunc(l.timeout, client.disconnect)
	}
	if len(l.pending) >= l.limit {
		l.pending[0].disconnect()
		l.pending = l.pending[1:]
	}
	l.pending = append(l.pending, client)
}

// remove stops counting and timing a connection that has ended.
func (l *connLimiter) remove(client *conn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.forget(client)
}

func (l *connLimiter) forget(client *conn) {
	if client.timeout != nil {
		client.timeout.Stop()
		client.timeout = nil
	}
	l.pending = slices.DeleteFunc(l.pending, func(other *conn) bool { return other == client })
}

// disconnectAll closes every pending connection.
func (l *connLimiter) disconnectAll() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, client := range l.pending {
		if client.closing == 0 { // the others have a moment to finish reading
			client.disconnect()
		}
	}
}

// wrongCodeDelay returns how long one more wrong code waits for its answer. The right
// code never waits, so guessing cannot lock anybody out.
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
