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
	began   time.Time // of this step, or zero if it is over
	length  time.Duration
	ran     time.Duration // in the steps that are over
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

// Stop cancels the timer, unless its time is already up. It returns how long
// the timer ran, without pauses.
func (t *Timer) Stop() time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.stopped = true
	t.step.Stop()
	t.endStep()
	return t.ran
}

// endStep counts the step in progress, unless it had a pause in it. The caller holds mu.
func (t *Timer) endStep() (paused bool) {
	took := time.Since(t.began)
	if t.began, paused = (time.Time{}), took > t.length+slack; !paused {
		t.ran += took
	}
	return paused
}

func (t *Timer) count(left time.Duration, f func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.stopped {
		return
	}
	length := min(left, step)
	t.began, t.length = time.Now(), length
	t.step = time.AfterFunc(length, func() {
		t.mu.Lock()
		paused := t.endStep()
		t.mu.Unlock()
		switch {
		case paused:
			t.count(max(left, step), f) // at least a step, to read what came meanwhile
		case left > length:
			t.count(left-length, f)
		default:
			f()
		}
	})
}
