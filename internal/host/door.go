package host

import (
	"context"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// door keeps strangers in check. Every connection is a stranger's until it has
// given the code and taken the seat.
type door struct {
	limit   int
	timeout time.Duration

	mu        sync.Mutex
	strangers []*visitor // oldest first
	wrong     int        // codes given in a row, each soon after the last
	wrongAt   time.Time
}

// visitor is one connection.
type visitor struct {
	net.Conn
	timeout *time.Timer
	hangUp  func()
	gone    <-chan struct{} // closed by hangUp

	hasSession atomic.Bool
}

// arrive takes note of a connection. At the limit the oldest stranger makes
// room, so that a crowd cannot keep the guest out.
func (d *door) arrive(conn net.Conn) *visitor {
	ctx, cancel := context.WithCancel(context.Background())
	v := &visitor{Conn: conn, gone: ctx.Done(), hangUp: func() {
		cancel()
		_ = conn.Close()
	}}
	v.timeout = time.AfterFunc(d.timeout, v.hangUp)

	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.strangers) >= d.limit {
		d.strangers[0].hangUp()
		d.strangers = d.strangers[1:]
	}
	d.strangers = append(d.strangers, v)
	return v
}

// forget stops treating a visitor as a stranger.
func (d *door) forget(v *visitor) {
	v.timeout.Stop()
	d.mu.Lock()
	defer d.mu.Unlock()
	d.strangers = slices.DeleteFunc(d.strangers, func(other *visitor) bool { return other == v })
}

// clear hangs up on every stranger.
func (d *door) clear() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, v := range d.strangers {
		v.hangUp()
	}
}

// penalty returns how long one more wrong code waits for its answer. The right
// code never waits, so guessing cannot lock the guest out.
func (d *door) penalty(now time.Time) time.Duration {
	const first, doublings, amnesty = 250 * time.Millisecond, 4, time.Minute
	d.mu.Lock()
	defer d.mu.Unlock()
	if now.Sub(d.wrongAt) > amnesty {
		d.wrong = 0
	}
	d.wrong, d.wrongAt = d.wrong+1, now
	return first << min(d.wrong-1, doublings)
}
