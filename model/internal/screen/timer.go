package screen

import (
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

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
type Timer struct{ awaited token }

// Start asks for a tick. One that is already on its way becomes stale.
func (t *Timer) Start(clock Clock, delay time.Duration) tea.Cmd {
	t.awaited = newToken()
	return clock.After(delay, TickMsg{t.awaited})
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
