// Package awake times other programs and people only while this process runs,
// so that Ctrl+Z or a sleeping laptop makes nobody late.
package awake

import (
	"sync"
	"time"
)

// No system tells a process of every pause, so time is counted in steps. A step
// that ends more than slack late had a pause in it, and does not count.
const step, slack = 100 * time.Millisecond, 50 * time.Millisecond

// Timer is a time.Timer that stands still while the process does.
type Timer struct {
	mu      sync.Mutex
	step    *time.Timer
	stopped bool
}

// AfterFunc calls f in its own goroutine once the process has run for limit.
func AfterFunc(limit time.Duration, f func()) *Timer {
	t := new(Timer)
	t.count(limit, f)
	return t
}

// After returns a channel that is closed once the process has run for limit.
func After(limit time.Duration) (<-chan struct{}, *Timer) {
	over := make(chan struct{})
	return over, AfterFunc(limit, func() { close(over) })
}

// Stop cancels the timer, unless its time is already up.
func (t *Timer) Stop() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.stopped = true
	t.step.Stop()
}

func (t *Timer) count(left time.Duration, f func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.stopped {
		return
	}
	length, began := min(left, step), time.Now()
	t.step = time.AfterFunc(length, func() {
		switch {
		case time.Since(began) > length+slack:
			t.count(max(left, step), f) // at least a step, to read what came meanwhile
		case left > length:
			t.count(left-length, f)
		default:
			f()
		}
	})
}
