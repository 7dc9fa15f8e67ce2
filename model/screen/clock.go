package screen

import (
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/time/rate"
)

// Clock is a model's only way to tell the time or to wait, so that tests can
// supply their own.
type Clock interface {
	Now() time.Time
	// After delivers msg after the delay.
	After(delay time.Duration, msg tea.Msg) tea.Cmd
	// When delivers msg once the channel is closed or sent to.
	When(signal <-chan struct{}, msg tea.Msg) tea.Cmd
	// Go starts a job that no screen waits for, such as the computer's thinking.
	Go(job func())
}

// WallClock is the real Clock.
type WallClock struct {
	Done <-chan struct{} // ends every wait once it is closed
}

// Now implements Clock.
func (WallClock) Now() time.Time { return time.Now() }

// frames is how many frames of animation a second the whole process may draw. Eight
// screens get them all. In a busier club, animations drop frames so that keys stay quick.
var frames = rate.NewLimiter(250, 8)

// After implements Clock.
func (c WallClock) After(delay time.Duration, msg tea.Msg) tea.Cmd {
	if delay == FrameTime {
		delay = max(delay, frames.Reserve().Delay())
	}
	return await(time.After(delay), c.Done, msg)
}

// When implements Clock.
func (c WallClock) When(signal <-chan struct{}, msg tea.Msg) tea.Cmd {
	if signal == nil {
		return nil
	}
	return await(signal, c.Done, msg)
}

func await[T any](signal <-chan T, done <-chan struct{}, msg tea.Msg) tea.Cmd {
	return func() tea.Msg {
		select {
		case <-signal:
			return msg
		case <-done:
			return nil
		}
	}
}

// Go implements Clock.
func (WallClock) Go(job func()) { go job() }

// UntilMidnight returns how long it is until the next date begins.
func UntilMidnight(now time.Time) time.Duration {
	midnight := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location())
	if midnight.Day() == now.Day() { // summer time begins by skipping midnight
		midnight = midnight.Add(time.Hour)
	}
	return midnight.Sub(now)
}

// FrameTime is the pause between two frames of an animation. At 30 frames a
// second, War fits a line of 15 kB a second.
const FrameTime = time.Second / 30

// token ties a message to the request that it answers. tokens are unique in
// the process and never zero, so a stale answer matches nothing.
type token uint64

var lastToken atomic.Uint64

// newToken returns a token that has not been used before.
func newToken() token { return token(lastToken.Add(1)) }

// TickMsg says that a Timer's delay is over. What a screen shows by itself
// it shows on a tick, so the app pauses a hidden screen by holding them back.
type TickMsg struct{ awaited token }

// Timer waits for one tick at a time.
type Timer struct {
	awaited token
	due     time.Time // as StartAt was last told
}

// Start asks for a tick. One that is already on its way becomes stale.
func (t *Timer) Start(clock Clock, delay time.Duration) tea.Cmd {
	t.awaited = newToken()
	return clock.After(delay, TickMsg{t.awaited})
}

// StartAt asks for a tick at a time, unless it has asked already. The zero time asks for none.
func (t *Timer) StartAt(clock Clock, due time.Time) tea.Cmd {
	if due.IsZero() || t.Running() && due.Equal(t.due) {
		return nil
	}
	t.due = due
	return t.Start(clock, due.Sub(clock.Now()))
}

// Stop makes the tick on its way stale.
func (t *Timer) Stop() { t.awaited = 0 }

// Running reports whether the timer has been started, and not stopped since.
func (t *Timer) Running() bool { return t.awaited != 0 }

// Fired reports whether msg is the tick that the timer is waiting for.
func (t *Timer) Fired(msg tea.Msg) bool {
	tick, ok := msg.(TickMsg)
	return ok && tick.awaited == t.awaited
}
